/** The server runs this program for each press of Publish and each nightly build. */
import { buildSite } from '@/lib/build/site';
import { handleRequest } from './handle-request';

handleRequest(buildSite);

/** The server runs this program for each job and each nightly build. */
import { buildSite } from '@/lib/build/site';
import { checkContent } from '@/server/editor/worker/child/publishable';
import { handleRequest } from './handle-request';

handleRequest({ build: buildSite, check: checkContent });

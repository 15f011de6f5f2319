/** The server runs this for each press of Publish. */
import { carryOutOrder } from '@/server/editor/publishing/carry-out';
import { buildSite } from './build/site';

carryOutOrder(buildSite);

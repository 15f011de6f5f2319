/** The server runs this for each press of Publish. */
import { buildSite } from '@/lib/build/site';
import { carryOutOrder } from './carry-out';

carryOutOrder((content, onStage) =>
  buildSite(content, (phase) => onStage(phase === 'rendering' ? 'drawing' : phase)),
);

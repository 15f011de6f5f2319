import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { today } from '@/lib/model/dates';
import { EXPORTERS } from '@/server/enrolment/export';
import { download, type OfficeRoute } from '../shell/route';
import { readFilter } from './filter';

const CHUNK = 16 * 1024;

/** A quick connection never pushes back, so the public pages must be given their turn. */
async function* inTurns(lines: Iterable<string>): AsyncGenerator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = '';
    await nextTurn();
  }
  yield chunk;
}

/** Every page of the filtered list, in the columns of `submissions export`. */
export const listDownload: OfficeRoute = {
  method: 'GET',
  path: '/office/forms/download',
  who: 'office',
  handle(visit) {
    const lines = EXPORTERS.get('csv')!(visit.store.lists.matching(readFilter(visit)));
    return download(`forms-${today()}.csv`, Readable.from(inTurns(lines)));
  },
};

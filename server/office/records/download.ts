import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { today } from '@/lib/model/dates';
import { asCsvInWords, EXPORTERS } from '@/server/enrolment/export';
import {
  download,
  get,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { readFilter } from './filter';

const CHUNK = 16 * 1024;

/** A quick connection never pushes back, so this yields to the public pages between chunks. */
async function* inChunks(lines: Iterable<string>): AsyncGenerator<string> {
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

/** Every page of the filtered list, in the columns of `submissions export`. With `words`, it is for people to read. */
function downloadList(request: OfficeRequest): OfficeResponse {
  const asCsv = request.query.has('words') ? asCsvInWords : EXPORTERS.get('csv')!;
  const lines = asCsv(request.store.lists.matching(readFilter(request)));
  return download(`forms-${today()}.csv`, Readable.from(inChunks(lines)));
}

export const downloadRoutes: OfficeRoute[] = [get('/office/forms/download', downloadList)];

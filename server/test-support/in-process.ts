import { serve } from '../serve';
import { readSettings } from '../settings';
import { openDatabase } from '../store/database';
import { Submissions } from '../store/submissions';
import { temporaryFolder, writeFixtureSite } from './fixture-site';

const closers: (() => unknown)[] = [];
afterEach(async () => {
  for (const close of closers.splice(0).reverse()) await close();
});

export function closeAfterTest(close: () => unknown) {
  closers.push(close);
}

export async function openStore(dataDir = temporaryFolder()) {
  const db = await openDatabase(dataDir);
  closeAfterTest(() => db.close());
  return { db, dataDir, store: new Submissions(db) };
}

/** The real server, on a free port in this process, until the end of the test. */
export async function startSite(env: Record<string, string> = {}, outDir = writeFixtureSite()) {
  const settings = readSettings({ PORT: '0', DATA_DIR: `${temporaryFolder()}/data`, ...env });
  const log: string[] = [];
  const { url, close } = await serve(outDir, settings, (line) => log.push(line));
  closeAfterTest(close);
  const { store, db, dataDir } = await openStore(settings.dataDir);
  return { url, close, log, outDir, dataDir, db, store, stored: () => [...store.all()] };
}

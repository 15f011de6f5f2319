import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Ask } from '../commands/invocation';
import { runSubmissions } from '../commands/submissions';
import { serve } from '../serve';
import { readSettings } from '../settings';
import { openDatabase } from '../store/database';
import { Store } from '../store/store';
import { temporaryFolder, writeFixtureSite } from './fixture-site';
import { testBuilderEnv } from './test-builder';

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
  return { db, dataDir, store: new Store(db) };
}

/** The real server, on a free port in this process, until the end of the test. */
export async function startSite(env: Record<string, string> = {}, outDir = writeFixtureSite()) {
  const folder = temporaryFolder();
  const settings = readSettings({
    PORT: '0',
    DATA_DIR: `${folder}/data`,
    // Empty, since a new server first copies all of its content into the website's history.
    CONTENT_DIR: temporaryFolder(),
    ...testBuilderEnv(folder),
    ...env,
  });
  const log: string[] = [];
  const { url, close, editor } = await serve(outDir, settings, (line) => log.push(line));
  closeAfterTest(close);
  const { store, db, dataDir } = await openStore(settings.dataDir);
  return {
    url,
    close,
    editor: editor!,
    log,
    outDir,
    dataDir,
    db,
    store,
    stored: () => [...store.submissions.all()],
  };
}

/** Runs `submissions` in this process, and gives what it printed. */
export async function runOffice(env: Record<string, string>, args: string[], ask?: Ask) {
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await runSubmissions(args, { ...readSettings(env), outDir: env.OUT_DIR }, ask);
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

export const run = (dataDir: string, ...args: string[]) => runOffice({ DATA_DIR: dataDir }, args);

export async function health(url: string) {
  const response = await fetch(`${url}/healthz`);
  const body = await response.json();
  return { ...body, code: response.status, names: body.alarms.map(({ name }) => name) };
}

/** Every byte in a data folder, but for the website's own folder, which holds no form. */
export function onDisk(dataDir: string) {
  return readdirSync(dataDir)
    .filter((name) => name !== 'website')
    .map((name) => readFileSync(join(dataDir, name), 'latin1'))
    .join();
}

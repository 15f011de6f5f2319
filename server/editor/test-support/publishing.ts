/** A small website for the tests of publishing, which `quick-builder.ts` builds. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { temporaryFolder, writeFixtureSite } from '@/server/test-support/fixture-site';
import { startSite } from '@/server/test-support/in-process';
import { testBuilderEnv } from '@/server/test-support/test-builder';
import { until } from '@/server/test-support/until';
import type { Change, Changes } from '../changes/changes';
import type { ContentFolder } from '../files/content-folder';
import { isOver, type Job } from '../model/publishing';

export type Files = Record<string, string | Buffer | null>;

export const JO = { name: 'Jo Example', email: 'jo@example.org', role: 'office' as const };
export const CONTENT = {
  'site.md': 'donate: here\n',
  'pages/about.md': 'About us\n',
  'training/mobile.md': 'title: Mobile\nfee: 10\ndeposit: 5\n',
};

/** Null deletes a file. */
export function writeFiles(folder: string, files: Files) {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (bytes === null) rmSync(join(folder, path));
    else writeFileSync(join(folder, path), bytes);
  }
}

/** Reads hidden files too. */
export function readFiles(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(
    files.map((file) => [relative(folder, file), readFileSync(file, 'utf8')]),
  );
}

/** Keeps a change as the editor's screen would. The first file is the screen's own. */
export function typeInto(
  { changes, folder }: { changes: Changes; folder: ContentFolder },
  files: Files,
  title = 'A change',
): Change {
  const path = Object.keys(files)[0]!;
  const edits = Object.entries(files).map(([at, text]) => {
    const base = changes.get(path)?.files[at]?.base ?? changes.keep(folder.read(at));
    return [at, { base, next: text === null ? null : changes.keep(Buffer.from(text)) }];
  });
  changes.put({ path, title, files: Object.fromEntries(edits), authors: [JO], at: Date.now() });
  return changes.get(path)!;
}

export function quickWebsite() {
  const control = temporaryFolder();
  const root = temporaryFolder();
  const served = Object.entries(CONTENT).map(([path, text]) => [`content/${path}`, text]);
  const env = {
    ...testBuilderEnv(control),
    CONTROL: control,
    SITE_TEMPLATE: writeFixtureSite(),
    CONTENT_DIR: join(root, 'content'),
    DATA_DIR: join(root, 'data'),
    OUT_DIR: writeFixtureSite(Object.fromEntries(served)),
  };
  writeFiles(env.CONTENT_DIR, CONTENT);
  return {
    env,
    /** The builder then needs a real content folder. */
    useRealCheck: () => writeFiles(control, { 'real-check': '' }),
    pauseAt: (point: string) => writeFiles(control, { pause: point }),
    /** Gives the id of the process that has paused. */
    async paused() {
      await until(() => existsSync(join(control, 'paused')));
      return Number(readFileSync(join(control, 'paused'), 'utf8'));
    },
    carryOn: () => writeFiles(control, { pause: null, paused: null }),
  };
}

export async function ended(job: Job) {
  await until(() => isOver(job));
  return job;
}

/** Starts the server in this process, with its history begun. */
export async function startQuickSite(more: Record<string, string> = {}, quick = quickWebsite()) {
  const { env } = quick;
  Object.assign(process.env, { CONTROL: env.CONTROL, SITE_TEMPLATE: env.SITE_TEMPLATE });
  const site = await startSite({ ...env, ...more }, env.OUT_DIR);
  const { editor } = site;
  return {
    ...quick,
    ...site,
    content: () => readFiles(env.CONTENT_DIR),
    byHand: (files: Files) => writeFiles(env.CONTENT_DIR, files),
    /** What the server gives a visitor for a content file. */
    async served(path: string) {
      const response = await fetch(`${site.url}/content/${path}`);
      return response.ok ? response.text() : undefined;
    },
    publish: (files: Files, title?: string) =>
      ended(editor.publisher.publish([typeInto(editor, files, title)], JO)),
  };
}

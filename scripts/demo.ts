/** The whole product on examples, in a scratch folder that goes when it stops. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CODE_MINUTES, type Person } from '@/lib/model/staff';
import { SignIns } from '@/server/office/shell/sign-ins';
import { readSettings } from '@/server/settings';
import { readManifest } from '@/server/site/snapshot';
import { openDatabase } from '@/server/store/database';
import { Staff } from '@/server/store/staff';
import { Store } from '@/server/store/store';
import { CommandError } from '@/server/support/reporting';
import { addExampleFees, addExamples } from './demo/example-content';
import { addExampleForms } from './demo/example-forms';
import { addTermClasses, addTermPeople } from './demo/example-term';

const NOTICE =
  'This is a demonstration. Its fees, classes and news are examples, and forms reach nobody.';
/** With a real charity's values for these, a visitor could send a real form or pay real money. */
const REPLACED =
  /^(notice\w*|closed|stripe_\w+|deposit_links|donate_link|receiver_url) *:.*\n((?!---)[ \t-].*\n)*/gim;

function writeContent(folder: string): void {
  cpSync('content', folder, { recursive: true });
  const site = join(folder, 'site.md');
  const text = readFileSync(site, 'utf8').replaceAll('\r\n', '\n').replace(REPLACED, '');
  writeFileSync(site, text.replace('---\n', `---\nnotice: ${NOTICE}\n`));
  addExampleFees(folder);
  addTermClasses(folder);
  addExamples(folder, { classes: 8, news: 4, events: 3, stories: 2 });
}

function build(content: string, out: string): void {
  console.log('Building the demonstration. This takes about a minute.');
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/build.ts', '--no-publish'],
    {
      env: { ...process.env, CONTENT_DIR: content, OUT_DIR: out, BUILD_DATE: '' },
      encoding: 'utf8',
    },
  );
  if (status !== 0) throw new CommandError(stderr);
}

/** Gives the first member of staff, and a code for them. */
async function fillDatabase(dataDir: string, out: string): Promise<[Person, string]> {
  const db = await openDatabase(dataDir);
  try {
    const staff = new Staff(db);
    const first = staff.add('office@example.org', 'Jo Example', 'office') as Person;
    const second = staff.add('sam@example.org', 'Sam Sample', 'office') as Person;
    staff.add('editor@example.org', 'Eddie Specimen', 'editor');
    const [store, site] = [new Store(db), await readManifest(out)];
    addExampleForms(store, site, [first.name, second.name]);
    addTermPeople(store, site, first.name);
    return [first, (await new SignIns(db).codes.print(first)).short];
  } finally {
    db.close();
  }
}

async function demonstrate(scratch: string): Promise<void> {
  const [content, out] = [join(scratch, 'content'), join(scratch, 'out')];
  // Not from .env, so that no real mail server or data folder can be reached.
  const settings = readSettings({
    PORT: process.env.PORT ?? '3100',
    DATA_DIR: join(scratch, 'data'),
    CONTENT_DIR: content,
    NIGHTLY_BUILD: 'no',
  });
  writeContent(content);
  build(content, out);
  const [{ email }, code] = await fillDatabase(settings.dataDir, out);

  Object.assign(process.env, { NODE_ENV: 'production', CONTENT_DIR: content });
  const { serve } = await import('@/server/serve');
  // What it says as it starts is meant for a real server.
  let started = false;
  const { url } = await serve(out, { ...settings, demonstration: true }, (line) => {
    if (started) console.log(line);
  });
  started = true;
  console.log(`
The site is at ${url}
The office is at ${url}/office/sign-in?have=code

  Email address: ${email}
  Code:          ${code}

The code works once, for ${CODE_MINUTES} minutes. Choose "Get a new code" and another appears here.
No email is sent. Press Ctrl+C to stop, and everything is thrown away.`);
}

const scratch = mkdtempSync(join(tmpdir(), 'charity-demo-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
try {
  await demonstrate(scratch);
} catch (error) {
  console.error(error instanceof CommandError ? error.message : error);
  process.exitCode = 1;
}

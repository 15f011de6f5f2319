import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { databasePath } from '../store/database';
import { temporaryFolder } from '../test-support/fixture-site';
import { openStore, startSite } from '../test-support/in-process';
import { APPLICATION, ENQUIRY, postJson } from '../test-support/posts';
import { runCommand } from '../test-support/server-process';
import { HOUR } from '../support/time';
import { runSubmissions } from './command';

const enquiry = (changes = {}, spam = false) =>
  ({ form: 'enquiry', answers: { ...ENQUIRY, ...changes }, spam }) as const;

async function run(dataDir: string, ...args: string[]) {
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await runSubmissions(args, dataDir);
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

async function exported(dataDir: string, name: string, ...args: string[]) {
  const file = join(temporaryFolder(), name);
  await run(dataDir, 'export', '--output', file, ...args);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  return readFileSync(file, 'utf8');
}

test('list flags what is near or past 48 hours, and what may be spam', async () => {
  const { store, dataDir } = await openStore();
  store.add([enquiry({ fname: 'Late' })], Date.now() - 49 * HOUR);
  store.add([enquiry({ fname: 'Near' })], Date.now() - 40 * HOUR);
  store.add([enquiry({ fname: 'Robot' }, true), enquiry({ fname: 'Fresh' })]);
  const [late, near, fresh, robot, totals] = (await run(dataDir, 'list')).split('\n\n');
  expect(late).toMatch(/Late Khan.*07700 900123.*OVERDUE/s);
  expect(near).toMatch(/Near Khan.*DUE SOON/s);
  expect(fresh).toMatch(/Fresh Khan.*example\.org$/s);
  expect(robot).toMatch(/Robot Khan.*POSSIBLE SPAM/s);
  expect(totals).toMatch(/3 forms waiting.*6 e-mails not sent/s);
});

test('done takes a form off the list, and show still finds it', async () => {
  const { store, dataDir } = await openStore();
  const [{ reference }] = store.add([enquiry()]);
  const spoken = reference.toLowerCase().replaceAll('-', ' ');
  expect(await run(dataDir, 'done', spoken)).toBe(`${reference} (Amina Khan) is done.`);
  expect(await run(dataDir, 'done', reference)).toContain('already done');
  expect(await run(dataDir, 'list')).toContain('Nothing is waiting.');
  expect(await run(dataDir, 'show', reference)).toMatch(/Done: .*Saturdays\?/s);
});

test('the JSON export has the wire names, and nothing else is printed', async () => {
  const { store, dataDir } = await openStore();
  const at = Date.UTC(2026, 5, 1, 13, 5);
  const [receipt] = store.add([{ form: 'application', answers: APPLICATION, spam: false }], at);
  const args = ['submissions', 'export', '--format', 'json'];
  expect(JSON.parse((await runCommand(args, { DATA_DIR: dataDir })).stdout)).toEqual([
    {
      reference: receipt.reference,
      form: 'application',
      received: '2026-06-01T13:05:00.000Z',
      done: null,
      spam: false,
      ...APPLICATION,
    },
  ]);
});

test('an export can be of one person, or of nobody', async () => {
  const { store, dataDir } = await openStore();
  expect(JSON.parse(await exported(dataDir, 'none.json'))).toEqual([]);
  store.add([enquiry(), enquiry({ email: 'other@example.org' })]);
  const json = await exported(dataDir, 'one.json', '--email', 'AMINA@example.org');
  expect(JSON.parse(json)).toMatchObject([ENQUIRY]);
});

test('the CSV has a byte-order mark, UK times, and quoted lines', async () => {
  const { store, dataDir } = await openStore();
  store.add([enquiry({ fname: 'أمينة', text: 'Say "hi",\nplease' })], Date.UTC(2026, 5, 1, 13, 5));
  const [head, row, end] = (await exported(dataDir, 'all.csv')).split('\r\n');
  expect(head).toMatch(/^\uFEFF"reference","form","received".*"town\/city"/);
  expect(row).toContain('"2026-06-01 14:05",,"no","أمينة"');
  expect(row).toContain('"Say ""hi"",\nplease"');
  expect(end).toBe('');
});

test.each([
  ['phone', '07700900123', '07700 900123'],
  ['phone', '0121-496-0000', '0121-496-0000'],
  ['phone', '+447700900123', "'+447700900123"],
  ['fname', '=SUM(A1)', "'=SUM(A1)"],
  ['text', '@home', "'@home"],
  ['postcode', '01234', "'01234"],
  ['address', '12/3', "'12/3"],
])('in the CSV, the %s %s is written %s', async (name, typed, cell) => {
  const { store, dataDir } = await openStore();
  store.add([enquiry({ phone: '0121 496 0000', [name]: typed })]);
  expect(await exported(dataDir, 'all.csv')).toContain(`,"${cell}"`);
});

test('erase leaves no trace of a person on the disk, while the server runs', async () => {
  const { url, dataDir, stored, store } = await startSite();
  await postJson(`${url}/enrolnow`, APPLICATION);
  await postJson(`${url}/contactform`, ENQUIRY);
  await postJson(`${url}/contactform`, { ...ENQUIRY, email: APPLICATION.email.toUpperCase() });
  expect(await run(dataDir, 'erase', ' Sian.O’Neill+it@example.org')).toContain('Erased 2 forms');
  expect(stored()).toMatchObject([{ answers: ENQUIRY }]);
  expect(store.outbox.backlog().waiting).toBe(2);
  expect((await postJson(`${url}/contactform`, { ...ENQUIRY, text: '' })).status).toBe(201);
  for (const name of readdirSync(dataDir)) {
    expect(readFileSync(join(dataDir, name), 'latin1')).not.toMatch(/neill|Canal Walk/i);
  }
});

test('a backup taken during a stream of posts can be restored', async () => {
  const { url, dataDir } = await startSite({ RATE_LIMIT: '99999' });
  const references: string[] = [];
  const post = async () => {
    const fields = { ...ENQUIRY, text: String(references.length) };
    references.push((await postJson(`${url}/contactform`, fields)).body.reference);
  };
  await post();
  const file = join(temporaryFolder(), 'backup.db');
  let result;
  void runCommand(['submissions', 'backup', file], { DATA_DIR: dataDir }).then((r) => (result = r));
  while (!result) await post();
  expect(result).toMatchObject({ code: 0, stdout: `Backed up to ${file}\n` });
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const newDir = temporaryFolder();
  copyFileSync(file, databasePath(newDir));
  const restored = await startSite({ DATA_DIR: newDir });
  const kept = restored.stored().map(({ reference }) => reference);
  expect(kept).toEqual(references.slice(0, Math.max(kept.length, 1)));
  expect(restored.db.pragma('integrity_check', { simple: true })).toBe('ok');
});

test.each([
  [['lsit'], 'There is no command "lsit"'],
  [['done'], '"done" needs one reference'],
  [['done', 'A-0000-0000'], 'No form has the reference'],
  [['export'], 'Add "--format csv"'],
  [['export', '--fromat', 'csv'], "Unknown option '--fromat'"],
  [['erase', '%'], 'is not an e-mail address'],
  [['erase', '%@example.org'], 'nothing was erased'],
  [['backup', 'FOLDER/submissions.db'], 'already exists'],
  [['backup', 'FOLDER/missing/backup.db'], 'Check that its folder exists'],
])('%j is refused, and changes nothing', async (args, message) => {
  const { store, dataDir } = await openStore();
  store.add([enquiry()]);
  const typed = args.map((arg) => arg.replace('FOLDER', dataDir));
  await expect(run(dataDir, ...typed)).rejects.toThrow(message);
  expect([...store.waiting()]).toHaveLength(1);
});

test('the wrong folder is not taken for an empty list', async () => {
  const dataDir = temporaryFolder();
  const { code, stderr } = await runCommand(['submissions', 'list'], { DATA_DIR: dataDir });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^There is no database.*\n$/)]);
  expect(readdirSync(dataDir)).toEqual([]);
});

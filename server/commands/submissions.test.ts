import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { receive } from '../enrolment/receive';
import { databasePath } from '../store/database';
import { HOUR } from '../support/time';
import { temporaryFolder } from '../test-support/fixture-site';
import { onDisk, openStore, run, runOffice, startSite } from '../test-support/in-process';
import { APPLICATION, enquiry, ENQUIRY, postJson } from '../test-support/posts';
import { runCommand } from '../test-support/server-process';

async function exported(dataDir: string, name: string, ...args: string[]) {
  const file = join(temporaryFolder(), name);
  await run(dataDir, 'export', '--output', file, ...args);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  return readFileSync(file, 'utf8');
}

test('list flags what is near or past 48 hours, and what may be spam', async () => {
  const { store, dataDir } = await openStore();
  receive(store, [enquiry({ fname: 'Late' })], Date.now() - 49 * HOUR);
  receive(store, [enquiry({ fname: 'Near' })], Date.now() - 40 * HOUR);
  receive(store, [enquiry({ fname: 'Robot' }, true), enquiry({ fname: 'Fresh' })]);
  const [late, near, fresh, robot, totals] = (await run(dataDir, 'list')).split('\n\n');
  expect(late).toMatch(/Late Khan.*07700 900123.*OVERDUE/s);
  expect(near).toMatch(/Near Khan.*DUE SOON/s);
  expect(fresh).toMatch(/Fresh Khan.*example\.org$/s);
  expect(robot).toMatch(/Robot Khan.*POSSIBLE SPAM/s);
  expect(totals).toMatch(/3 forms waiting.*6 e-mails not sent/s);
});

test('done takes a form off the list, and show still finds it', async () => {
  const { store, dataDir } = await openStore();
  const [{ reference }] = receive(store, [enquiry()]);
  const spoken = reference.toLowerCase().replaceAll('-', ' ');
  expect(await run(dataDir, 'done', spoken)).toBe(`${reference} (Amina Khan) is done.`);
  expect(await run(dataDir, 'done', reference)).toContain('already done');
  expect(await run(dataDir, 'list')).toContain('Nothing is waiting.');
  expect(await run(dataDir, 'show', reference)).toMatch(/Done: .*Saturdays\?/s);
});

test('the JSON export has the wire names, and nothing else is printed', async () => {
  const { store, dataDir } = await openStore();
  const at = Date.UTC(2026, 5, 1, 13, 5);
  const [receipt] = receive(
    store,
    [{ form: 'application', answers: APPLICATION, spam: false }],
    at,
  );
  const args = ['submissions', 'export', '--format', 'json'];
  expect(JSON.parse((await runCommand(args, { DATA_DIR: dataDir })).stdout)).toEqual([
    {
      reference: receipt.reference,
      form: 'application',
      received: '2026-06-01T13:05:00.000Z',
      done: null,
      spam: false,
      ...APPLICATION,
      stage: 'new',
      owner: null,
      paid: 0,
      source: 'website',
    },
  ]);
});

test('an export can be of one person, or of nobody', async () => {
  const { store, dataDir } = await openStore();
  expect(JSON.parse(await exported(dataDir, 'none.json'))).toEqual([]);
  receive(store, [enquiry(), enquiry({ email: 'other@example.org' })]);
  const json = await exported(dataDir, 'one.json', '--email', 'AMINA@example.org');
  expect(JSON.parse(json)).toMatchObject([ENQUIRY]);
});

test('the CSV has a byte-order mark, UK times, and quoted lines', async () => {
  const { store, dataDir } = await openStore();
  receive(
    store,
    [enquiry({ fname: 'أمينة', text: 'Say "hi",\nplease' })],
    Date.UTC(2026, 5, 1, 13, 5),
  );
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
  receive(store, [enquiry({ phone: '0121 496 0000', [name]: typed })]);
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
  expect(onDisk(dataDir)).not.toMatch(/neill|Canal Walk/i);
});

describe("a caseworker's address", () => {
  async function clients() {
    const { store, dataDir } = await openStore();
    const receipts = receive(
      store,
      ['Ali', 'Bea', 'Cai'].map((fname) => enquiry({ fname })),
    );
    return {
      dataDir,
      receipts,
      left: () => [...store.submissions.all()].map(({ answers }) => answers.fname),
    };
  }

  test('loses one form to erase REFERENCE, and erase EMAIL names the rest', async () => {
    const { dataDir, receipts, left } = await clients();
    expect(await run(dataDir, 'erase', receipts[1].reference)).toMatch(/Erased 1 form:.*Bea/s);
    expect(left()).toEqual(['Ali', 'Cai']);
    expect(await run(dataDir, 'erase', ENQUIRY.email)).toMatch(/Erased 2 forms:.*Ali.*Cai/s);
    expect(left()).toEqual([]);
  });

  test('is asked about first at a terminal', async () => {
    const { dataDir, left } = await clients();
    const ask = jest.fn().mockResolvedValueOnce(false).mockResolvedValueOnce(true);
    const erase = () => runOffice({ DATA_DIR: dataDir }, ['erase', ENQUIRY.email], ask);
    await expect(erase()).rejects.toThrow('Nothing was erased');
    expect(ask.mock.calls[0][0]).toMatch(/Ali Khan.*Bea Khan.*Cai Khan.*Erase 3 forms/s);
    expect(left()).toHaveLength(3);
    await erase();
    expect(left()).toEqual([]);
  });
});

test('an erase that a full disk cuts short says so, and the retry finishes it', async () => {
  const { db, store, dataDir } = await openStore();
  const others = Array.from({ length: 400 }, (_, index) => `${index}`.padEnd(2000, '.'));
  receive(store, [
    enquiry({ email: 'zofia@example.org' }),
    ...others.map((text) => enquiry({ text })),
  ]);
  db.close();
  const args = ['submissions', 'erase', 'zofia@example.org'];
  // Writes past 1 MB fail: there is room to delete a row near the start, but not to copy the file.
  const limited = ['sh', '-c', 'ulimit -f 2000 && exec "$@"', 'sh'];
  const first = await runCommand(args, { DATA_DIR: dataDir, TSX_DISABLE_CACHE: '1' }, limited);
  expect(first).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Not finished.*disk full/),
  });

  expect(await run(dataDir, ...args.slice(1))).toContain('last traces of an earlier deletion');
  expect(onDisk(dataDir)).not.toContain('zofia');
});

test('an export that waits for its reader holds up no erase', async () => {
  const { store, dataDir } = await openStore();
  receive(store, [enquiry({ email: 'zofia@example.org' }), enquiry()]);
  const reading = store.submissions.all()[Symbol.iterator]();
  reading.next();
  expect(await run(dataDir, 'erase', 'zofia@example.org')).toContain('Now delete any e-mails');
  expect(reading.next().value.answers).toEqual(ENQUIRY);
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
  [['export', '--format', 'csv', '--email', 'amina@exmaple.org'], 'nothing was exported'],
  [['list', '--yes'], '"list" does not take --yes'],
  [['erase', 'A-0000-0000'], 'nothing was erased'],
  [['test-mail'], 'SMTP_URL is not set'],
  [['erase', '%'], 'is not an e-mail address'],
  [['erase', '%@example.org'], 'nothing was erased'],
  [['backup', 'FOLDER/submissions.db'], 'already exists'],
  [['backup', 'FOLDER/missing/backup.db'], 'Check that its folder exists'],
])('%j is refused, and changes nothing', async (args, message) => {
  const { store, dataDir } = await openStore();
  receive(store, [enquiry()]);
  const typed = args.map((arg) => arg.replace('FOLDER', dataDir));
  await expect(run(dataDir, ...typed)).rejects.toThrow(message);
  expect([...store.submissions.waiting()]).toHaveLength(1);
});

test('the wrong folder is not taken for an empty list', async () => {
  const dataDir = temporaryFolder();
  const { code, stderr } = await runCommand(['submissions', 'list'], { DATA_DIR: dataDir });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^There is no database.*\n$/)]);
  expect(readdirSync(dataDir)).toEqual([]);
});

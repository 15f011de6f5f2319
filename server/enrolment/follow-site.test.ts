/** A record follows its course and its class. Each site.json here comes from real content files. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { contentWith, course, markdown } from '@/lib/content/test-support/folder';
import { manifestOf } from '@/lib/model/manifest';
import { fixtureManifest, temporaryFolder, writeFixtureSite } from '../test-support/fixture-site';
import { closeAfterTest, openStore, run, startSite } from '../test-support/in-process';
import { signIn } from '../test-support/office';
import { APPLICATION, postJson } from '../test-support/posts';
import { startSmtp } from '../test-support/smtp-server';
import { until } from '../test-support/until';
import { followSite } from './follow-site';
import { receive } from './receive';
import * as steps from './steps';
import { undoStep } from './take-step';
import { recordAttempt } from './told';

const FREE = { title: 'Mobile', fee: 'Free' };
const PAID = { title: 'Mobile', fee: '£90', deposit: '£20' };
const RENAMED = { title: 'Mobile Apps', previous_titles: 'Mobile' };

async function siteWith(courseFields, classFields = {}, file = 'training/mobile.md') {
  const fields = { course: courseFields.title, starts: '8 February 2099', times: '10am to 1pm' };
  const content = await contentWith({
    [file]: course(courseFields),
    ...(classFields && { 'classes/feb.md': markdown({ ...fields, ...classFields }) }),
  });
  const { classes, costs, courseFiles, emails, forms } = manifestOf(content);
  const site = { ...fixtureManifest(), classes, costs, courseFiles, emails };
  site.forms.options.coursename = forms.options.coursename;
  return site;
}

/** Someone has applied for the class, through the real form, and has been contacted. */
async function applied(courseFields, env = {}) {
  const site = await startSite(env, writeFixtureSite({}, await siteWith(courseFields)));
  const answers = { ...APPLICATION, coursename: 'Mobile', class: 'feb' };
  const { reference } = (await postJson(`${site.url}/enrolnow`, answers)).body;
  const jo = await signIn(site);
  const href = `/office/forms/${reference}`;
  const record = () => site.store.submissions.find(reference)!;
  const step = (to, fields = {}) =>
    jo.submit(`${href}/${to}`, { version: `${record().version}`, ...fields });
  await step('step', { do: 'contacted' });

  async function publish(...content: Parameters<typeof siteWith>) {
    const builds = () => site.log.filter((line) => line.includes('new build')).length;
    const before = builds();
    writeFileSync(join(site.outDir, 'site.json'), JSON.stringify(await siteWith(...content)));
    await until(() => builds() > before);
  }
  const read = async (path = href) => (await jo.get(path)).html;
  return { ...site, jo, href, record, step, publish, read };
}

test('renaming a free course changes nothing but its name, everywhere', async () => {
  const { href, read, publish, dataDir, record } = await applied(FREE);
  const paths = [href, `${href}/place`, '/office/', '/office/classes/feb', '/office/report'];
  // A draft's checksum covers the course's name.
  const shown = async (path) => (await read(path)).replace(/name="draft" value="\w+"/, '');
  const before = await Promise.all(paths.map(shown));
  expect(before[0]).toContain('Confirm the place');
  await publish({ ...FREE, ...RENAMED, title: 'Phones' });
  expect(await Promise.all(paths.map(shown))).toEqual(
    before.map((html) => html.replace(/Mobile(?! number)/g, 'Phones')),
  );

  for (const name of ['Phones', 'Mobile']) {
    expect(await read(`/office/forms?course=${name}`)).toContain('Siân');
  }
  const file = join(temporaryFolder(), 'forms.csv');
  await run(dataDir, 'export', '--output', file);
  expect(readFileSync(file, 'utf8')).toContain('"Phones"');
  expect(await run(dataDir, 'show', record().reference)).toContain('interest: Phones');
});

test('a paid course keeps its fee when it is renamed, and when it is then hidden', async () => {
  const { href, read, publish } = await applied(PAID);
  const letter = /Your course: Mobile Apps.*Course fee: £90.*Deposit: £20/s;
  await publish({ ...PAID, ...RENAMED });
  expect(await read(`${href}/deposit`)).toMatch(letter);
  await publish({ ...PAID, ...RENAMED, draft: 'yes' });
  expect(await read(`${href}/deposit`)).toMatch(letter);
  expect(await read('/office/forms')).toContain('<option value="Mobile Apps">');
});

test('someone who was asked for a deposit is not waited for once the course is free', async () => {
  const { read, publish, step } = await applied(PAID);
  await step('deposit', { by: 'hand' });
  await publish(FREE);
  expect(await read()).toMatch(/no longer takes one.*Confirm the place/s);
});

test('a moved class shows its new date, and what they were told is kept apart', async () => {
  const { href, read, publish, step, dataDir, record } = await applied(FREE);
  expect(await read()).not.toContain('Last told');
  await publish(FREE, { starts: '15 February 2099' });
  expect(await read()).toMatch(/Class<.*15 February 2099.*Last told.*8 February 2099/s);
  for (const path of ['/office/', '/office/forms', '/office/classes', `${href}/place`]) {
    const html = await read(path);
    expect([path, /15 February/.test(html), /8 February/.test(html)]).toEqual([path, true, false]);
  }
  expect(await read('/office/forms')).toContain('Not told');
  expect(await run(dataDir, 'show', record().reference)).toMatch(/15 Feb.*\nLast told: 8 Feb/);

  expect((await step('place', { by: 'hand' })).html).not.toContain('Last told');
  await publish(FREE, { starts: '15 February 2099', where: 'Room 2' });
  expect(await read()).toContain('Last told');
});

test('a letter that was drafted before the class moved is not sent', async () => {
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  const { href, read, publish, step, record } = await applied(FREE, { SMTP_URL: smtp.url });
  const draftIn = (html) => /name="draft" value="(\w+)"/.exec(html)![1];
  const letter = { subject: 'Welcome', text: 'See you on the 8th' };
  const draft = draftIn(await read(`${href}/place`));
  await publish(FREE, { starts: '15 February 2099' });
  const { status, html } = await step('place', { ...letter, draft });
  expect([status, record().stage]).toEqual([409, 'contacted']);
  expect(html).toMatch(/earlier draft.*See you on the 8th.*<textarea.*15 February.*<\/textarea>/s);
  await step('place', { ...letter, draft: draftIn(html) });
  await until(() => record().told!.label.includes('15 February'));
});

test.each([
  ['is hidden', FREE, { draft: 'yes' }, '8 February'],
  ['is deleted', FREE, null, '8 February'],
  ['has its course hidden', { ...FREE, draft: 'yes' }, {}, '8 February'],
  ['has its course close', { ...FREE, coming_soon: 'yes' }, { starts: '9 Feb 2099' }, '9 February'],
])('a class that %s stays in the office while it has people', async (_, fields, changes, date) => {
  const { href, read, publish, step } = await applied(FREE);
  await publish(fields, changes);
  expect(await read('/office/classes')).toMatch(RegExp(`${date}.*Not on the website`, 's'));
  expect(await read('/office/classes/feb')).toMatch(RegExp(`${date}.*Siân`, 's'));
  expect(await read(`${href}/place`)).toMatch(RegExp(`is not on the website.*${date}`, 's'));
  expect(await read()).not.toMatch(/deposit/i);

  await step('step', { do: 'withdraw' });
  expect(await read('/office/classes')).not.toContain(date);
});

test('site.json says nothing of a hidden class', async () => {
  const site = await siteWith(FREE, { draft: 'yes', where: 'The refuge' });
  expect(JSON.stringify(site)).not.toMatch(/refuge|February/);
});

async function storeWith(site) {
  const { store } = await openStore();
  if (site) followSite(store, site);
  const answers = { ...APPLICATION, coursename: 'Mobile', class: 'feb' };
  const post = { form: 'application', answers, spam: false, browserId: 'one' } as const;
  const [{ reference }] = receive(store, [post]);
  const record = () => store.submissions.find(reference)!;
  return { store, post, record, act: { reference, who: 'Jo' } };
}

test.each([
  ['with no earlier title', { title: 'Mobile Apps' }, undefined],
  ['by its form_value alone', { form_value: 'Mobile Apps' }, undefined],
  ['together with its file', RENAMED, 'training/mobile-apps.md'],
])('a course renamed %s keeps its people', async (_, changes, file) => {
  const { store, record } = await storeWith(await siteWith(FREE));
  followSite(store, await siteWith({ ...FREE, ...changes }, {}, file));
  expect(record()).toMatchObject({
    answers: { coursename: 'Mobile Apps' },
    course: { takesDeposit: false },
    class: { course: 'Mobile Apps' },
  });
  expect(store.catalogue.courses().filter(({ unlisted }) => unlisted)).toEqual([]);
});

test('a course that was renamed under an earlier release is found by its earlier title', async () => {
  const { store, record } = await storeWith(undefined);
  followSite(store, { ...(await siteWith({ ...FREE, ...RENAMED })), courseFiles: undefined });
  expect(record().answers.coursename).toBe('Mobile Apps');
});

test('after a rename, Undo and the sender’s earlier answers use the new name', async () => {
  const { store, post, record, act } = await storeWith(await siteWith(FREE));
  receive(store, [{ ...post, answers: { ...post.answers, phone: '07700 900999' } }]);
  const corrected = steps.correct(store, act, { coursename: 'One' });
  followSite(store, await siteWith({ ...FREE, ...RENAMED }));
  undoStep(store, act, corrected);
  expect(record()).toMatchObject({
    answers: { coursename: 'Mobile Apps', class: 'feb' },
    earlier: [{ coursename: 'Mobile Apps' }],
  });
});

test('a letter counts as told only once it has gone, and Undo does not then take that back', async () => {
  const { store, record, act } = await storeWith(await siteWith(FREE));
  const confirm = () => steps.tell(store, act, 'place', { subject: 'Welcome', text: 'Hello' });
  const attempt = (state) =>
    recordAttempt(store, { ...store.outbox.latest(record().id, 'place')!, state });
  confirm();
  attempt('refused');
  expect(record().told).toBeNull();
  const sent = confirm();
  attempt('sent');
  undoStep(store, act, sent);
  expect(record().told!.label).toContain('8 February');
});

test('a post that is sent again after a rename is a repeat, and keeps a correction', async () => {
  const { store, post, record, act } = await storeWith(await siteWith(FREE));
  steps.correct(store, act, { phone: '07700 900999' });
  followSite(store, await siteWith({ ...FREE, title: 'Phones' }));
  const again = { ...post, answers: { ...post.answers, coursename: 'Phones' } };
  const received = receive(store, [{ ...again, browserId: undefined }, again]);
  expect(received.map(({ repeat }) => repeat)).toEqual([true, true]);
  expect(record().answers.phone).toBe('07700 900999');
});

function siteOf(...courses) {
  const site = fixtureManifest();
  site.forms.options.coursename.options = courses.map(([value, , ...earlier]) => ({
    value,
    label: value,
    earlier,
  }));
  site.courseFiles = Object.fromEntries(courses);
  return site;
}

test('when two courses swap names, the same words are another application', async () => {
  const { store, post, record } = await storeWith(siteOf(['Mobile', 'mobile'], ['Web', 'web']));
  followSite(store, siteOf(['Web', 'mobile'], ['Mobile', 'web']));
  const forFirstCourse = { ...post, answers: { ...post.answers, coursename: 'Web' } };
  const [other, first] = receive(store, [post, forFirstCourse]);
  expect(store.submissions.find(other.reference)!.course!.file).toBe('web');
  expect(first).toEqual({ reference: record().reference, repeat: true });
});

test('a correction that follows a rename stays one record', async () => {
  const { store, post, record } = await storeWith(siteOf(['Mobile', 'mobile']));
  followSite(store, siteOf(['Phones', 'mobile']));
  const answers = { ...post.answers, coursename: 'Phones', phone: '07700 900999' };
  receive(store, [{ ...post, answers }]);
  expect(record().answers).toEqual(answers);
});

test.each([
  ['its address', ['Web', 'web', 'Mobile'], 'Mobile'],
  ['its name', ['Mobile', 'web', 'Web'], 'Mobile (old)'],
])('a deleted course keeps its people when another takes %s', async (_, heir, name) => {
  const both = siteOf(['Mobile', 'mobile'], ['Web', 'web']);
  const { store, record } = await storeWith(both);
  // The second time is the next night's build.
  for (const site of [siteOf(heir), siteOf(heir)]) {
    followSite(store, site);
    expect(record().course).toMatchObject({ name, file: 'mobile', unlisted: true });
  }
  followSite(store, both);
  expect(record().course).toMatchObject({ name: 'Mobile', file: 'mobile' });
});

test('however courses are renamed, swapped and put back, each record stays with its own', async () => {
  const { store, db } = await openStore();
  const names = fc.shuffledSubarray(['A', 'B', 'C', 'D', 'E'], { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(names, { minLength: 2, maxLength: 5 }), (builds) => {
      db.exec('BEGIN');
      const applied = [];
      for (const build of builds) {
        const site = fixtureManifest();
        site.forms.options.coursename.options = build.map((value) => ({ value, label: value }));
        site.courseFiles = Object.fromEntries(build.map((name, file) => [name, `file ${file}`]));
        followSite(store, site);
        for (const [file, coursename] of build.entries()) {
          const answers = { coursename, fname: `Person ${applied.length}` };
          const [{ reference }] = receive(store, [{ form: 'application', answers, spam: true }]);
          applied.push({ reference, file });
        }
      }
      const found = applied.map(({ reference }) => store.submissions.find(reference)!);
      db.exec('ROLLBACK');
      expect(found.map(({ answers, course }) => [answers.coursename, course!.file])).toEqual(
        applied.map(({ file }) => [builds.at(-1)![file], `file ${file}`]),
      );
    }),
    { seed: 20, numRuns: 100 },
  );
});

/** The screens that change many files at once, and publish them together. */
import sharp from 'sharp';
import { course, page } from '@/lib/content/test-support/folder';
import { signIn } from '@/server/test-support/office';
import { startSmtp } from '@/server/test-support/smtp-server';
import { editHref } from '../model/hrefs';
import { MOBILE, MOBILE_TEXT, startEditor, wordsIn } from '../test-support/editor';
import { startQuickSite } from '../test-support/publishing';

jest.setTimeout(120_000);

const WEBSITE = '/office/website';
const [WAITING, FEES, HISTORY] = ['waiting', 'fees', 'history'].map((name) => `${WEBSITE}/${name}`);
const PUBLISH = `${WAITING}/publish-changes`;
const [WEB, MORE] = ['training/web.md', 'pages/more.md'];
const WEB_TEXT = course({ title: 'Web Analytics' });

const valuesOf = (html, name) =>
  [...html.matchAll(new RegExp(`name="${name}"[^>]*? value="([^"]*)"`, 'g'))].map(
    ([, value]) => value,
  );
const shownIn = (html) => valuesOf(html, 'shown').map((seal) => ['shown', seal]);
const publishAll = async (browser) =>
  browser.submit(PUBLISH, shownIn((await browser.get(WAITING)).html));
const fee = (path, typed, was = '', name = 'fee') => ({
  [`${name}:${path}`]: typed,
  [`was:${name}:${path}`]: was,
});

test('Publish all is one job, one entry and one Undo, and names what stays behind', async () => {
  const site = await startEditor({ [WEB]: WEB_TEXT });
  const { jo, editor, onDisk, published } = site;
  await (await jo.open(MOBILE)).type({ fee: '20' });
  await (await jo.open(WEB)).type({ fee: '1500' });
  await (await jo.open(MORE)).type({ body: 'Call {{fone}}.' });
  const { html } = await jo.get(WAITING);
  expect(wordsIn(html)).toMatch(/More The text .*This stays behind.*fone.*Fee, Ask us to £1,500/);

  const [first, second] = await Promise.all([1, 2].map(() => jo.post(PUBLISH, shownIn(html))));
  expect(second.location).toBe(first.location);
  expect(await published()).toBe('live');
  expect(editor.publisher.recent()).toHaveLength(1);
  expect(wordsIn((await jo.get(first.location)).html)).toMatch(/1 change stays behind More .*fone/);
  expect(editor.changes.all().map(({ path }) => path)).toEqual([MORE]);
  expect(wordsIn((await jo.get(HISTORY)).html)).toContain(
    'Mobile: fee, £10 to £20 Web Analytics: fee, Ask us to £1,500',
  );

  const [entry] = await editor.history.entries();
  const undo = `${HISTORY}/${entry.id}/undo`;
  await jo.post(undo, { seal: valuesOf((await jo.get(undo)).html, 'seal')[0] });
  await published();
  expect([onDisk(MOBILE), onDisk(WEB)]).toEqual([MOBILE_TEXT, WEB_TEXT]);
});

test('only what was ticked, and is as it was shown, is published', async () => {
  const { jo, as, editor, onDisk, published } = await startEditor({ [WEB]: WEB_TEXT });
  for (const path of [MOBILE, WEB]) await (await jo.open(path)).type({ fee: '20' });
  await (await jo.open(MORE)).type({ summary: 'Not ticked.' });
  const seals = valuesOf((await jo.get(WAITING)).html, 'ticked').filter(
    (seal) => !seal.endsWith(MORE),
  );
  expect((await jo.submit(PUBLISH, { _do: 'ticked' })).html).toContain('Tick the changes');
  await (await (await as('Sam Sample')).open(WEB)).type({ summary: 'Half a sent' });

  const { html } = await jo.submit(PUBLISH, [
    ['_do', 'ticked'],
    ...seals.map((seal) => ['ticked', seal]),
  ]);
  await published();
  expect(wordsIn(html)).toContain('Web Analytics It was changed again after you looked');
  expect(onDisk(MOBILE)).toContain('fee: 20');
  expect(
    editor.changes
      .all()
      .map(({ path }) => path)
      .sort(),
  ).toEqual([MORE, WEB]);
});

test('an editor’s Publish all leaves the charity’s details and a payment link for the office', async () => {
  const { jo, as, editor, onDisk, published } = await startEditor();
  const ed = await as('Ed Editor', 'editor');
  await (await jo.open('site.md')).type({ notice: 'Closed on Friday' });
  await (await ed.open(MORE)).type({ body: 'Pay at https://paypal.me/someone' });
  await (await ed.open(MOBILE)).type({ fee: '20' });
  const { html } = await publishAll(ed);
  await published();
  expect(wordsIn(html)).toContain('2 changes stay behind');
  expect(onDisk(MOBILE)).toContain('fee: 20');
  expect(onDisk('site.md') + onDisk(MORE)).not.toMatch(/Friday|paypal/);
  expect(editor.waitingForOffice().map(({ path }) => path)).toEqual([MORE]);
});

test('Fees changes only its own lines, keeps a mistake on its field, and never overwrites a colleague', async () => {
  const { jo, as, waiting, onDisk, published } = await startEditor({ [WEB]: WEB_TEXT });
  const slip = await jo.submit(FEES, {
    ...fee(MOBILE, '£15', '£10'),
    ...fee(WEB, 'lots'),
    _do: 'publish',
  });
  expect(wordsIn(slip.html)).toMatch(/Check this course.*"lots" is not a fee/);
  expect(waiting(MOBILE)).toBe(MOBILE_TEXT.replace('£10', '£15'));

  await (await as('Sam Sample')).post(FEES, fee(WEB, '30', 'lots'));
  const clash = await jo.post(FEES, { ...fee(WEB, '40', 'lots'), ...fee(WEB, '5', '', 'deposit') });
  expect(clash.status).toBe(409);
  expect(wordsIn(clash.html)).toContain('changed to “30” while you had this open');
  expect(valuesOf(clash.html, `fee:${WEB}`)).toEqual(['40']);
  expect(waiting(WEB)).toMatch(/fee: 30\ndeposit: 5\n/);

  await jo.post(FEES, { ...fee(WEB, '40', '30'), ...fee(MOBILE, '£15', '£15'), _do: 'publish' });
  await published();
  expect(onDisk(MOBILE)).toBe(MOBILE_TEXT.replace('£10', '£15'));
  expect(onDisk(WEB)).toContain('fee: 40');

  await (await jo.open(WEB)).type({ summary: 'Half a sent' });
  const more = await jo.submit(FEES, { ...fee(WEB, '50', '40'), _do: 'publish' });
  expect(more.html).toContain('have other changes too');
  expect(onDisk(WEB)).toContain('fee: 40');
});

test('Adopt and Confirm change the ticked files, and the units as one', async () => {
  const unit = (title) =>
    `---\ntitle: ${title}\ngroup: Basics\nunconfirmed: its level\n---\n\nA unit.\n`;
  const { jo, waiting } = await startEditor({
    'pages/terms.md': page('Terms.', { title: 'Terms', legal: 'yes', unconfirmed: 'refunds' }),
    'policies/fire.md': page('Get out.', {
      title: 'Fire',
      adopted: '1 May 2020',
      review_date: '1 May 2021',
    }),
    'itq-units/a.md': unit('Typing'),
    'itq-units/b.md': unit('Filing'),
  });
  const [ADOPT, CONFIRM] = [`${WEBSITE}/adopt`, `${WEBSITE}/confirm`];
  const ticks = ['pages/terms.md', 'policies/fire.md'].map((path) => ['ticked', path]);
  expect(valuesOf((await jo.get(ADOPT)).html, 'ticked')).not.toContain(MORE);
  for (const adopted of ['', '2099-01-01', '2025-02-30']) {
    const { status, html } = await jo.post(ADOPT, [...ticks, ['adopted', adopted]]);
    expect([status, html.match(/checked=""/g)?.length]).toEqual([422, 2]);
  }
  await jo.post(ADOPT, [...ticks, ['adopted', '2025-06-03']]);
  expect(waiting('pages/terms.md')).toContain('adopted: 3 June 2025');
  expect(waiting('policies/fire.md')).toContain('adopted: 3 June 2025\nreview_date:\n');

  const { html } = await jo.get(CONFIRM);
  expect(wordsIn(html)).toMatch(/All 2 ITQ units .* To confirm: its level/);
  await (await jo.open('pages/terms.md')).type({ unconfirmed: 'refunds, and the new fee' });
  const after = await jo.submit(
    CONFIRM,
    valuesOf(html, 'ticked').map((seal) => ['ticked', seal]),
  );
  expect(wordsIn(after.html)).toMatch(/1 had been confirmed or changed meanwhile.*and the new fee/);
  for (const name of 'ab') expect(waiting(`itq-units/${name}.md`)).toContain('unconfirmed:\n');
});

test('classes are added one after another, once each, and go live together', async () => {
  const { jo, editor, onDisk, published } = await startEditor();
  const NEW = `${WEBSITE}/new/class`;
  const first = {
    _sent: 'yes',
    _batch: 'yes',
    course: 'Mobile',
    starts: '2099-01-05',
    ends: '',
    times: 'Mondays, 10am to 1pm',
    where: 'Room 1',
    places: '12',
  };
  expect((await jo.post(NEW, { ...first, ends: '2098-01-01' })).html).toContain('is too early');
  await jo.post(NEW, first);
  const again = await jo.submit(NEW, first);
  expect(again.html).toContain('Add another class');
  expect([valuesOf(again.html, 'where'), valuesOf(again.html, 'starts')]).toEqual([
    ['Room 1'],
    [''],
  ]);

  const path = 'classes/mobile-2099-01-05.md';
  const { html } = await jo.submit(editHref(path, 'copy'), { ...first, starts: '2099-03-02' });
  expect(html).toContain('Publish these 2');
  const third = Object.entries({ ...first, starts: '2099-05-04', _publish: '' });
  await jo.post(NEW, [...third, ...shownIn(html)]);
  await published();
  expect(editor.publisher.recent().map(({ paths }) => paths.length)).toEqual([3]);
  expect(onDisk('classes/mobile-2099-03-02.md')).toContain('where: Room 1');
  expect(onDisk(path)).not.toContain('<!--');
});

test('a ticked change that needs another says so, and a mistake is never called done', async () => {
  const { jo } = await startEditor();
  await (await jo.open(MOBILE)).type({ title: 'Phones' });
  await jo.post(`${WEBSITE}/new/class`, { _sent: 'yes', course: 'Phones', starts: '2099-01-05' });
  const ticked = valuesOf((await jo.get(WAITING)).html, 'ticked').find((seal) =>
    seal.includes('classes/'),
  );
  const { html } = await jo.submit(PUBLISH, { _do: 'ticked', ticked });
  expect(wordsIn(html)).toMatch(/Nothing was published.*needs a change that was not ticked/);

  await (await jo.open('site.md')).type({ phone: 'soon' });
  expect(wordsIn((await jo.get(`${WEBSITE}/launch`)).html)).toMatch(
    /Not ready.*details Needed A mistake to mend/,
  );
});

test('only a picture that nothing uses is deleted, and a photo takes a drawing’s place', async () => {
  const photo = (background) =>
    sharp({ create: { width: 60, height: 40, channels: 3, background } })
      .jpeg()
      .toBuffer();
  const PICTURES = `${WEBSITE}/pictures`;
  const { jo, content, published } = await startEditor({
    'pictures/spare-47b66f.jpg': await photo('red'),
    'pictures/class.jpg': await photo('blue'),
    'pages/hidden.md': page('![A class](class.jpg)', { title: 'Hidden', draft: 'yes' }),
  });
  expect(valuesOf((await jo.get(PICTURES)).html, 'ticked')).toEqual(['pictures/spare-47b66f.jpg']);
  expect((await jo.post(PICTURES, { ticked: 'pictures/class.jpg' })).status).toBe(409);
  expect((await jo.get(`${PICTURES}/thumbnail?path=site.md`)).status).toBe(404);
  await jo.post(PICTURES, { ticked: 'pictures/spare-47b66f.jpg' });
  await published();

  expect((await jo.upload('illustrations/none', 'a.jpg', await photo('red'))).status).toBe(404);
  await jo.upload('illustrations/cloud', 'Amina.jpg', await photo('green'));
  await publishAll(jo);
  await published();
  expect(
    Object.keys(content())
      .filter((path) => /jpg$|cloud/.test(path))
      .sort(),
  ).toEqual(['illustrations/cloud.jpg', 'illustrations/cloud.svg', 'pictures/class.jpg']);
});

test('no screen shows a path, a field’s name or a comment', async () => {
  const site = await startEditor({ [WEB]: `${WEB_TEXT}\n<!-- Ask the tutor -->\n` });
  const { jo, editor, byHand, published } = site;
  await (
    await jo.open(WEB)
  ).type({ good_for: 'Good for shops.', body: WEB_TEXT.split('---\n')[2] });
  await (await jo.open(WEB)).press('publish');
  await published();
  await jo.post(`${WEBSITE}/new/page`, { _sent: 'yes', title: 'Visits' });
  await (
    await jo.open(MOBILE)
  ).type({ free_for: 'Carers', picture: 'pictures/gone.jpg', picture_description: 'Gone' });
  byHand({ [MORE]: page('By hand.', { title: 'More', search_words: 'extra' }) });
  const [entry] = await editor.history.entries({ file: WEB });
  const screens = [
    ...['', 'to-do', 'launch', 'fees', 'adopt', 'confirm', 'pictures', 'waiting', 'history'].map(
      (name) => `${WEBSITE}/${name}`,
    ),
    ...['', '/undo', '/restore'].map((part) => `${HISTORY}/${entry.id}${part}`),
    `${HISTORY}?file=${WEB}`,
    `${WAITING}/discard?path=${MOBILE}`,
    `${WAITING}/discard-by-hand?path=${MORE}`,
    ...[MOBILE, 'pages/visits.md', 'site.md'].flatMap((path) => [
      editHref(path),
      editHref(path, 'changes'),
    ]),
  ];
  for (const href of screens) {
    const { html } = await jo.get(href);
    // An alarm names the manual, for whoever looks after the website.
    const words = wordsIn(html.replace(/<section aria-label="Trouble.*?<\/section>/s, ''));
    expect([href, words.match(/\S+\.(md|jpg|svg)\b|\b[a-z]+_[a-z]+:|<!--/g)]).toEqual([href, null]);
  }
});

test('the test email goes where forms go, and a refusal is not called sent', async () => {
  const smtp = await startSmtp();
  const site = await startQuickSite({ SMTP_URL: smtp.url, MAIL_TO: 'forms@example.org' });
  const TEST = `${WEBSITE}/launch/test-mail`;
  const [jo, sam] = [await signIn(site), await signIn(site, 'Sam Sample')];
  expect((await (await signIn(site, 'Ed Editor', 'editor')).post(TEST)).status).toBe(403);
  await jo.post(TEST);
  expect(wordsIn((await jo.submit(TEST)).html)).toMatch(
    /A test was sent to forms@example.org.*Test sent/,
  );
  expect(smtp.mails.map(({ subject }) => subject)).toEqual(['A test from the website']);

  await smtp.stop();
  expect((await sam.post(TEST)).html).toContain('The test was not sent');
  expect((await sam.get(`${WEBSITE}/launch`)).html).not.toContain('Test sent');
});

import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { KINDS } from '@/lib/content/kinds/all';
import { COURSE_BODY, emptyFolder, page } from '@/lib/content/test-support/folder';
import { editHref } from '../model/hrefs';
import { MOBILE, MOBILE_TEXT, startEditor, wordsIn } from '../test-support/editor';

const withFee = (fee, text = MOBILE_TEXT) => text.replace('£10', fee);
const seal = (html) => /name="_seal" value="([^"]*)"/.exec(html)[1];

test('typing is checked, previewed and kept apart, outlives a restart, and is published', async () => {
  const first = await startEditor();
  const screen = await first.jo.open(MOBILE);
  const schema = KINDS.find(({ name }) => name === 'course').fields;
  for (const name of Object.keys(schema)) expect(screen.html).toContain(` name="${name}"`);
  // Only React's production build has these words.
  const [, script] = /<script [^>]*src="([^"]*)"/.exec(screen.html);
  expect((await first.jo.get(script)).html.includes('Minified React error')).toBe(true);

  const body = COURSE_BODY.replace('Words.', 'See [this](/nowhere). <b>');
  const wrong = await screen.type({ fee: 'lots', body });
  expect(
    wrong.marks.map(({ field, line, message }) => [
      field?.[0] ?? line - wrong.firstLine + 1,
      message,
    ]),
  ).toEqual([
    ['fee', expect.stringMatching(/^"lots" is not a fee/)],
    [3, expect.stringContaining('<b>')],
    [3, expect.stringContaining('leads to no page')],
  ]);
  expect(wordsIn((await screen.press('publish')).html)).toContain(
    'Not published. 3 things to mend',
  );
  expect(first.editor.publisher.recent()).toEqual([]);

  const undone = await screen.type({ fee: '£10', body: `${COURSE_BODY}\n` });
  expect([undone.isChanged, first.editor.changes.all()]).toEqual([false, []]);
  const right = await screen.type({ fee: '£1,250' }, { _pictures: '' });
  expect([right.marks, right.preview.html]).toEqual([[], expect.stringContaining('£1,250')]);
  await screen.type({ fee: '£99' }, { _count: '1' });
  expect([first.waiting(MOBILE), first.onDisk(MOBILE)]).toEqual([withFee('£1,250'), MOBILE_TEXT]);

  await first.close();
  const site = await startEditor({}, first.quick, true);
  const more = await site.jo.open('pages/more.md');
  await more.type({ summary: 'Still waiting.' });
  const again = await site.jo.open(MOBILE);
  expect(again.html).toContain('value="£1,250"');
  site.pauseAt('rendering');
  await again.press('publish');
  await site.paused();
  const meanwhile = await site.jo.open(MOBILE);
  await meanwhile.type({ fee_note: 'Typed meanwhile.' });
  site.carryOn();
  expect(await site.published()).toBe('live');
  expect(JSON.parse((await site.jo.get(editHref(MOBILE, 'progress'))).html)).toMatchObject({
    job: { stage: 'live' },
    href: '/Training/Mobile/',
    isChanged: true,
  });
  expect(site.waiting(MOBILE)).toContain('Typed meanwhile.');
  await meanwhile.type({ fee_note: '' });
  expect(await site.served(MOBILE)).toBe(withFee('£1,250'));
  expect(site.editor.changes.all().map(({ path }) => path)).toEqual(['pages/more.md']);
  expect((await site.jo.get(editHref(MOBILE))).html).toMatch(
    /Live at \d\d:\d\d.*href="\/Training\/Mobile\/"/,
  );

  // With no script, and after the checking process has died.
  site.editor.worker.stop();
  await site.jo.submit(editHref(MOBILE), { coming_soon: 'yes', _ticks: 'draft,coming_soon' });
  expect(site.waiting(MOBILE)).toBe(
    withFee('£1,250').replace('\n---\n', '\ncoming_soon: yes\n---\n'),
  );
});

test('two people, or a change on the disk, give two versions to choose from', async () => {
  const site = await startEditor();
  const { jo } = site;
  const sam = await site.as('Sam Sample');
  const [jos, sams, idle] = [await jo.open(MOBILE), await sam.open(MOBILE), await sam.open(MOBILE)];
  await jos.type({ fee: '£20' });
  expect(wordsIn((await idle.press('publish')).html)).toContain(
    'Someone changed this while you had it open',
  );
  expect((await sams.type({ fee: '£3' })).hasConflict).toBe(true);
  await sams.type({ fee: '£30' });
  const both = await sams.press('publish');
  expect(wordsIn(both.html)).toMatch(/Jo Example’s version Fee .*£ ?20.*your version Fee .*£ ?30/);
  expect(both.html).not.toContain('Keep both');
  expect(site.waiting(MOBILE)).toBe(withFee('£20'));

  await jos.type({ fee: '£21' });
  const late = await sam.submit(editHref(MOBILE), { _choose: 'mine', _seal: seal(both.html) });
  expect([late.status, site.waiting(MOBILE)]).toEqual([409, withFee('£21')]);
  await sam.submit(editHref(MOBILE), { _choose: 'mine', _seal: seal(late.html) });
  expect(site.waiting(MOBILE)).toBe(withFee('£30'));

  const byHand = MOBILE_TEXT.replace('Words.', 'Changed by hand.');
  site.byHand({ [MOBILE]: byHand });
  const disk = await sams.press('publish');
  expect(wordsIn(disk.html)).toMatch(/the other version.*Changed by hand.*your version/);
  await sam.submit(editHref(MOBILE), { _choose: 'both', _seal: seal(disk.html) });
  expect([site.waiting(MOBILE), site.onDisk(MOBILE)]).toEqual([withFee('£30', byHand), byHand]);
  expect(site.editor.publisher.recent()).toEqual([]);

  // Where only some of the changes clash, the rest can be kept.
  site.byHand({ [MOBILE]: withFee('£40', byHand).replace('£5', '£6') });
  const clash = await sam.get(editHref(MOBILE));
  await sam.submit(editHref(MOBILE), { _choose: 'mine wins', _seal: seal(clash.html) });
  expect(site.waiting(MOBILE)).toBe(withFee('£30', byHand).replace('£5', '£6'));

  // Changed between opening the screen and the first keystroke.
  const more = await jo.open('pages/more.md');
  site.byHand({ 'pages/more.md': page('Newer.', { title: 'More' }) });
  await more.type({ summary: 'Mine.' });
  const shown = await jo.get(editHref('pages/more.md'));
  await jo.submit(editHref('pages/more.md'), { _choose: 'theirs', _seal: seal(shown.html) });
  expect([site.waiting('pages/more.md'), site.onDisk('pages/more.md')]).toEqual([
    undefined,
    expect.stringContaining('Newer.'),
  ]);
});

test('the list, the search and the to-do list lead to the field or the line', async () => {
  const site = await startEditor({
    'pages/later.md': page('A xylophone lesson.', {
      title: 'Later',
      draft: 'yes',
      unconfirmed: 'all',
    }),
    'pages/broken.md': page('Words.', { title: 'Broken', sumary: 'x' }),
  });
  const { jo } = site;
  await (await jo.open(MOBILE)).type({ fee: '' });
  const list = wordsIn((await jo.get('/office/website/')).html);
  for (const words of ['Mobile Unpublished changes', 'Later Draft To confirm', 'Broken 1 to mend'])
    expect(list).toContain(words);

  const found = (await jo.get('/office/website/?q=XYLO')).html;
  expect(found.match(/(?<=href=")[^"]*\.md[^"]*/g)).toEqual([
    '/office/website/pages/later.md#line-8',
  ]);
  const toDo = (await jo.get('/office/website/to-do')).html;
  for (const href of ['site.md#phone', `${MOBILE}#fee`, 'pages/broken.md#line-4'])
    expect(toDo).toContain(`href="/office/website/${href}"`);

  const broken = await jo.open('pages/broken.md');
  expect(broken.html).toContain('name="whole_file"');
  expect((await broken.type({ whole_file: page('Words.', { title: 'Broken' }) })).marks).toEqual(
    [],
  );

  const notice = await (
    await jo.open('site.md')
  ).type({ notice: 'Shut', notice_until: '2020-01-01' });
  expect(notice.marks).toMatchObject([{ message: 'This notice has ended.', stops: false }]);

  const closed = await (
    await jo.open('site.md')
  ).type({ notice: '', closed: '24 to 28 December 2020' });
  expect(closed.marks).toMatchObject([
    {
      field: ['closed', 'Closed'],
      message: expect.stringContaining('2020 has ended'),
      stops: false,
    },
  ]);

  // A page that the content folder lacks starts from the built-in one.
  await (await jo.open('pages/questions.md')).type({ heading: 'Ask away' });
  expect(site.waiting('pages/questions.md')).toMatch(
    /title: Questions\n[^]*heading: Ask away\n---/,
  );
});

test('nothing outside the content folder is reached, and site.md is the office’s', async () => {
  const site = await startEditor();
  const { CONTENT_DIR: content } = site.env;
  const outside = emptyFolder();
  const secret = page('Hidden words.', { title: 'Secret' });
  writeFileSync(join(outside, 'secret.md'), secret);
  symlinkSync(join(outside, 'secret.md'), join(content, 'pages/link.md'));
  symlinkSync(outside, join(content, 'news'));
  const ed = await site.as('Ed Editor', 'editor');

  const up = `..%2F${outside.split('/').at(-1)}%2Fsecret.md`;
  const ways = [
    'pages/link.md',
    'news/secret.md',
    up,
    `pages%2F..%2F${up}`,
    encodeURIComponent(join(outside, 'secret.md')),
    'pages/a%00.md',
    '.git/x.md',
  ];
  for (const action of ['', 'preview/', 'typed/', 'copy/', 'delete/']) {
    for (const path of ways) {
      const href = `/office/website/${action}${path}`;
      const answers = [await ed.get(href), await ed.post(href, { title: 'Mine', _sent: 'yes' })];
      for (const { status, html } of answers)
        expect([href, status, html.includes('Hidden')]).toEqual([href, 404, false]);
    }
  }
  for (const href of ['?q=hidden', 'to-do', 'preview/pages/home.md']) {
    expect((await ed.get(`/office/website/${href}`)).html).not.toMatch(/Hidden words|Secret/);
  }
  expect(wordsIn((await ed.get('/office/website/to-do')).html)).toContain(
    'Link This is a link to somewhere outside',
  );
  expect(
    (
      await ed.submit('/office/website/new/news', {
        _sent: 'yes',
        title: 'New',
        date: '2026-01-01',
      })
    ).status,
  ).toBeGreaterThan(400);
  expect(readFileSync(join(outside, 'secret.md'), 'utf8')).toBe(secret);

  symlinkSync(join(content, 'site.md'), join(content, 'pages/alias.md'));
  for (const path of ['site.md', 'SITE.md', 'pages/alias.md']) {
    for (const action of [undefined, 'typed', 'upload', 'delete']) {
      expect(
        (await ed.post(editHref(path, action), { donate_link: 'https://example.com' })).status,
      ).toBe(403);
    }
  }
  expect(site.editor.changes.all()).toEqual([]);

  const { headers } = await ed.get(editHref(MOBILE, 'preview'));
  expect(headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; script-src 'sha256-[^']+'; .*sandbox allow-scripts$/,
  );
});

test('a screen that opens while saves are arriving never overwrites them', async () => {
  const site = await startEditor();
  const { worker } = site.editor;
  const sam = await site.as('Sam Sample');
  const jos = await site.jo.open(MOBILE);
  const ask = worker.ask.bind(worker);
  const fees = ['£20', '£200'];
  jest.spyOn(worker, 'ask').mockImplementation(async (name, ...args) => {
    if (name === 'scriptName' && fees.length > 0) await jos.type({ fee: fees.shift() });
    return ask(name, ...args);
  });
  const sams = await sam.open(MOBILE);
  expect(sams.html).toContain('value="£20"');
  expect((await sams.type({ deposit: '£6' })).hasConflict).toBe(true);
  expect(site.waiting(MOBILE)).toContain('fee: £200');
});

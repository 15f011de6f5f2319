/** An editor cannot publish a change to how people pay, by any route. */
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { page } from '@/lib/content/test-support/folder';
import { newHref } from '@/server/office/shell/hrefs';
import { editHref } from '../model/hrefs';
import { HISTORY_HREF, WAITING_HREF } from '../model/publishing';
import { startEditor, wordsIn } from '../test-support/editor';
import { JO, typeInto } from '../test-support/publishing';

const GIFTS = 'pages/gifts.md';
const [OURS, THEIRS] = ['https://buy.stripe.com/ours', 'https://buy.stripe.com/theirs'];
const gifts = (link: string) => page(`[Give](${link})`, { title: 'Gifts' });

async function start() {
  const site = await startEditor({ [GIFTS]: gifts(OURS) });
  const ed = await site.as('Ed Editor', 'editor');
  async function outcome() {
    const stage = await site.published();
    return site.editor.publisher.recent()[0].waitsForOffice ? 'waits' : stage;
  }
  async function publish(who, path: string, fields, action = 'publish') {
    await (await who.open(path)).press(action, fields);
    return outcome();
  }
  return { ...site, ed, outcome, publish };
}

test('an editor’s payment link is kept, and waits for the office', async () => {
  const { ed, jo, publish, waiting, onDisk, served } = await start();
  expect(await publish(ed, GIFTS, { body: `Please [give](${OURS}).` })).toBe('live');
  const { checked } = await (await ed.open(GIFTS)).type({ body: `Please [give](${THEIRS}).` });
  expect(checked.moneyWarning.money).toEqual([{ path: GIFTS, details: [THEIRS], messages: [] }]);
  expect(await publish(ed, GIFTS, {})).toBe('waits');
  expect(waiting(GIFTS)).toContain(THEIRS);
  expect(onDisk(GIFTS) + (await served(GIFTS))).not.toContain(THEIRS);
  expect(wordsIn((await ed.open(GIFTS)).html)).toContain('waits for someone with the office role');

  await (await ed.open(GIFTS)).type({ summary: 'Mended after the press.' });
  expect(wordsIn((await jo.get('/office/')).html)).toContain('1 to check and publish');
  expect(wordsIn((await jo.get(WAITING_HREF)).html)).toContain(`It adds ${THEIRS}`);
  expect(await publish(jo, GIFTS, {})).toBe('live');
  expect(await served(GIFTS)).toContain(THEIRS);
  expect((await jo.get('/office/')).html).not.toContain('to check and publish');
});

test('the office does not publish a link that was typed after its screen opened', async () => {
  const { ed, jo, editor } = await start();
  const screen = await jo.open(GIFTS);
  await (await ed.open(GIFTS)).type({ body: THEIRS });
  await screen.press('publish');
  await screen.press('publish', { summary: 'Reworded.' });
  expect(editor.publisher.recent()).toEqual([]);
});

test('nor one that was typed into a change that goes together with its own', async () => {
  const { ed, jo, editor } = await start();
  await ed.post(newHref('page'), { _sent: 'yes', title: 'Appeal' });
  const appeal = await ed.open('pages/appeal.md');
  await appeal.type({ summary: 'Help us.', body: 'Soon.' });
  const own = await jo.open('pages/more.md');
  const offer = await own.press('publish', { body: 'See our [appeal](/appeal).' });
  const [, _others] = /name="_others" value="(\w+)"/.exec(offer.html);
  await appeal.type({ body: THEIRS });
  const again = await (await jo.open('pages/more.md')).press('together', { _others });
  expect(wordsIn(again.html)).toContain(`It adds ${THEIRS} Publish them together`);
  expect(editor.publisher.recent()).toEqual([]);
});

test('an editor publishes any shared message but those about money', async () => {
  const { ed, jo, publish, onDisk } = await start();
  const saying = (heading: string, words: string) => ({
    body: onDisk('messages.md').replace(`## ${heading}\n`, `## ${heading}\n\n${words}\n`),
  });
  expect(await publish(ed, 'messages.md', saying('No news', 'All quiet.'))).toBe('live');
  expect(await publish(ed, 'messages.md', saying('Deposit email', 'Post Ed cash.'))).toBe('waits');
  expect(wordsIn((await jo.get(WAITING_HREF)).html)).toMatch(/Deposit email” will say: Post Ed/);
  expect(onDisk('messages.md')).not.toContain('cash');
  expect(await publish(jo, 'messages.md', {})).toBe('live');
});

test('it waits when it is copied, hidden, published together or carried by a mention', async () => {
  const { ed, jo, editor, outcome, publish, content } = await start();
  const before = content();
  await ed.post(editHref(GIFTS, 'copy'), { _sent: 'yes', title: 'More Gifts' });
  expect(await publish(ed, 'pages/more-gifts.md', { summary: 'More.' })).toBe('waits');

  const linking = { body: 'See [more gifts](/more-gifts).' };
  expect(await publish(ed, 'pages/more.md', linking, 'together')).toBe('waits');
  const offer = await (await jo.open('pages/more.md')).press('publish');
  expect(wordsIn(offer.html)).toContain(`It adds ${OURS} Publish them together`);

  await (await ed.open(GIFTS)).type({ body: THEIRS });
  await ed.post(editHref(GIFTS, 'hide'), { _sent: 'yes' });
  expect([await outcome(), editor.publisher.recent()[0].title]).toEqual(['waits', 'Hide Gifts']);

  typeInto(editor, {
    'pages/other.md': page('Words.', { title: 'Other' }),
    [GIFTS]: gifts(THEIRS),
  });
  expect(await publish(ed, 'pages/other.md', {})).toBe('waits');
  expect(content()).toEqual(before);
});

test('a PDF with a payment link in it waits', async () => {
  const { ed, jo, publish } = await start();
  for (const [link, outcome] of [
    ['https://example.org/', 'live'],
    [THEIRS, 'waits'],
  ]) {
    const pdf = new PDFDocument().text('Give', { link }).text(`Or use ${link}2`);
    pdf.end();
    const { path } = await ed.upload('pages/more.md', 'a.pdf', await buffer(pdf), 'pdf');
    expect(await publish(ed, 'pages/more.md', { body: `[Leaflet](${path})` })).toBe(outcome);
  }
  const shown = wordsIn((await jo.get(WAITING_HREF)).html);
  expect(shown).toContain(`It adds ${THEIRS}2 It adds ${THEIRS} `);
});

test('an editor cannot bring back a payment link from the history', async () => {
  const { ed, jo, editor, publish, outcome, onDisk } = await start();
  expect(await publish(ed, GIFTS, { body: 'Closed.' })).toBe('live');
  const [removal, first] = await editor.history.entries();
  for (const href of [
    `${HISTORY_HREF}/${removal.id}/undo`,
    `${HISTORY_HREF}/${first.id}/restore`,
  ]) {
    const { html } = await ed.get(href);
    expect(wordsIn(html)).toContain(`office role can publish it. It adds ${OURS}`);
    expect(html).not.toContain('name="seal"');
    const [, seal] = /name="seal" value="(\w+)"/.exec((await jo.get(href)).html);
    await ed.post(href, { seal });
    expect(await outcome()).toBe('waits');
  }
  expect(onDisk(GIFTS)).not.toContain(OURS);
});

test('a payment link added by hand does not go live with an editor’s job', async () => {
  const { ed, jo, byHand, publish, outcome, served } = await start();
  byHand({ [GIFTS]: gifts(THEIRS) });
  await ed.post(`${WAITING_HREF}/publish`);
  expect(await outcome()).toBe('waits');
  expect(await publish(ed, 'pages/more.md', { body: 'Ordinary words.' })).toBe('waits');
  expect((await served(GIFTS)) ?? '').not.toContain(THEIRS);
  await jo.post(`${WAITING_HREF}/publish`);
  expect(await outcome()).toBe('live');
  expect(await publish(ed, 'pages/more.md', {})).toBe('live');
});

test('the publisher itself refuses an editor’s job for the site file', async () => {
  const { editor, outcome, onDisk } = await start();
  const change = typeInto(editor, { 'site.md': onDisk('site.md').replace('Test', 'Other') });
  editor.publisher.publish([change], { ...JO, role: 'editor' });
  expect(await outcome()).toBe('waits');
});

import { undoStep } from '../enrolment/take-step';
import { checksumOf } from '../support/checksum';
import { DAY } from '../support/time';
import { dealWithRequests, replaceLink } from '../enrolment/learner-steps';
import * as steps from '../enrolment/steps';
import { SAMPLE_TRANSLATION } from '@/lib/forms/test-support/samples';
import { fixtureManifest } from '../test-support/fixture-site';
import { onDisk } from '../test-support/in-process';
import { browse, signIn } from '../test-support/office';
import { APPLICATION, postJson } from '../test-support/posts';
import { classIn, startTerm } from '../test-support/term';

const question = (name, words, more = {}) => ({
  name,
  question: words,
  help: '',
  choices: [],
  isOptional: false,
  isPrivate: false,
  ...more,
});
const joiningForm = [
  question('age', 'Under 18?', { choices: ['Yes', 'No'] }),
  question('contact', 'Who should we call?'),
  question('support', 'Any support?', { isOptional: true, isPrivate: true }),
];
const ANSWERS = {
  asked: checksumOf(joiningForm),
  age: 'No',
  contact: 'Aunt Zed <b>',
  support: 'A hearing loop',
  'support-agreed': 'on',
};

async function start(item = classIn(30, { places: 9 }), more = {}) {
  const term = await startTerm(item, { joiningForm, ...more });
  const visitor = browse(term.url);
  const linkOf = (person) => `/place/${person.read().token}`;
  return {
    ...term,
    visitor,
    linkOf,
    pageOf: async (person, query = '') => (await visitor.get(linkOf(person) + query)).html,
    send: (person, fields) => visitor.post(linkOf(person), fields),
  };
}

test('one learner’s link reveals and changes nothing of another’s, and little of their own', async () => {
  const term = await start();
  const [ann, bo] = [term.add('Ann'), term.add('Bo')];
  steps.addNote(term.store, ann, 'A private note');
  await term.send(bo, { ...ANSWERS, contact: 'Uncle Yan' });
  const before = [bo.read(), term.store.history.of(bo.read().id)];

  const others = { reference: bo.reference, token: bo.read().token, id: `${bo.read().id}` };
  await term.send(ann, { ...others, say: 'cannot_come' });
  await term.send(ann, { ...others, ...ANSWERS });
  expect([bo.read(), term.store.history.of(bo.read().id)]).toEqual(before);
  expect(ann.read().requests).toEqual(['cannot_come', 'joining']);

  const html = await term.pageOf(ann, `?${new URLSearchParams(others)}`);
  expect(html).toContain('>Ann<');
  const { sname, address, postcode, employment } = APPLICATION;
  for (const secret of [
    sname,
    address,
    postcode,
    employment,
    'ann@',
    '07700',
    'private note',
    'Aunt Zed',
    'hearing',
    '>Bo<',
    'Uncle Yan',
    bo.reference,
    bo.read().token,
  ])
    expect(html).not.toContain(secret);
});

test('opening it changes nothing, and it is kept from caches, referrers, search engines and the log', async () => {
  const term = await start();
  const ann = term.add('Ann');
  const before = ann.read();
  const { headers } = await term.visitor.get(`${term.linkOf(ann)}?say=cannot_come`);
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex, nofollow',
  });
  expect([ann.read(), term.visitor.cookie]).toEqual([before, '']);
  expect(
    (await term.visitor.post(term.linkOf(ann), {}, { 'content-type': 'text/xml' })).status,
  ).toBe(415);
  expect(term.log.join()).not.toContain(before.token);
  expect((await term.visitor.get(`/place/${before.token.toUpperCase()}.`)).status).toBe(200);
});

test('the receipt has the link, at the receiver’s own address', async () => {
  const forms = { ...fixtureManifest().forms, receiverUrl: 'https://forms.example.org' };
  const term = await start(undefined, { forms });
  await postJson(`${term.url}/enrolnow`, APPLICATION);
  const mails = await term.smtp.waitForMails(2);
  const link = `https://forms.example.org/place/${term.stored()[0].token}`;
  expect(mails.filter(({ text }) => text.includes(link)).map(({ to }) => to[0])).toEqual([
    APPLICATION.email,
  ]);
});

test.each([
  [
    'their email address is corrected',
    (term, ann) => steps.correct(term.store, ann, { email: 'anne@example.org' }),
  ],
  [
    'their number is corrected',
    (term, ann) => steps.correct(term.store, ann, { phone: '07700 900999' }),
  ],
  ['staff replace it', (term, ann) => replaceLink(term.store, ann)],
  ['they are erased', (term, ann) => term.store.delete([ann.read()])],
  [
    'they withdrew 31 days ago',
    (term, ann) => steps.move(term.store, { ...ann, now: Date.now() - 31 * DAY }, 'withdraw'),
  ],
  [
    'they come back after that',
    (term, ann) => {
      steps.move(term.store, { ...ann, now: Date.now() - 31 * DAY }, 'withdraw');
      steps.reopen(term.store, ann);
    },
  ],
  [
    'that class is then given later dates',
    (term) => [-59, 30].forEach((days) => term.change({ classes: [classIn(days)] })),
  ],
  [
    'it is also renamed as its last day is put off',
    (term) =>
      [{}, { name: 'renamed', ends: classIn(9).ends }].forEach((more) =>
        term.change({ classes: [classIn(-59, more)] }),
      ),
  ],
  ['the class ended 31 days ago', (term) => term.change({ classes: [classIn(-59)] })],
])('the link ends when %s', async (_, happen) => {
  const term = await start();
  const ann = term.add('Ann');
  const link = term.linkOf(ann);
  steps.correct(term.store, ann, { sname: 'Other', phone: '+44 7700 900100' });
  term.change({ classes: [classIn(-58)] });
  expect((await term.visitor.get(link)).status).toBe(200);
  happen(term, ann);
  const { status, html } = await term.visitor.get(link);
  expect([status, html.includes('0121 496 0000'), html.includes('Ann')]).toEqual([
    404,
    true,
    false,
  ]);
  expect((await term.visitor.post(link, { say: 'call_me' })).status).toBe(404);
});

test('a letter that has not gone yet takes the new link', async () => {
  const term = await start();
  const ann = term.add('Ann');
  term.smtp.refuse = () => 451;
  await (
    await term.open(`${ann.href}/place`)
  )();
  steps.correct(term.store, ann, { email: 'anne@example.org' });
  const { outbox } = term.store;
  expect(outbox.letter(outbox.latest(ann.read().id, 'place').id).text).toContain(term.linkOf(ann));
});

test('guessing is stopped', async () => {
  const term = await start();
  const ann = term.add('Ann');
  for (let tries = 0; tries < 60; tries++)
    expect((await term.visitor.get(`/place/${tries}`)).status).toBe(404);
  expect((await term.visitor.get(term.linkOf(ann))).status).toBe(429);
  const { status, html } = await term.send(ann, ANSWERS);
  expect([status, html.includes('A hearing loop'), html.includes('Ann')]).toEqual([
    429,
    true,
    false,
  ]);
});

test('what they say goes to To do once, and neither frees a place nor moves money', async () => {
  const term = await start();
  const [ann, cy] = [term.add('Ann'), term.add('Cy', 'waiting')];
  expect((await term.send(cy, { say: 'accept' })).status).toBe(409);
  steps.tell(term.store, cy, 'offer');
  expect(await term.pageOf(cy)).toContain('Tell us if you want the place.');
  for (const [person, say] of [
    [ann, 'cannot_come'],
    [ann, 'cannot_come'],
    [ann, 'call_me'],
    [cy, 'accept'],
  ])
    expect((await term.send(person, { say })).status).toBe(303);
  expect(ann.read()).toMatchObject({
    stage: 'confirmed',
    paidPence: 2000,
    requests: ['cannot_come', 'call_me'],
  });
  expect(await term.pageOf(cy)).toMatch(/Pay your deposit.*£20/s);
  expect(await term.toDo()).toMatch(/Cannot come.*Asks for a call.*Wants the place/s);

  dealWithRequests(term.store, cy);
  expect(await term.pageOf(cy)).toContain('Pay your deposit');
  steps.move(term.store, ann, 'withdraw');
  steps.tell(term.store, cy, 'place');
  expect([ann.read().requests, cy.read().requests]).toEqual([['call_me'], []]);
  await term.office.submit(`${ann.href}/step`, {
    do: 'dealt-with',
    version: `${ann.read().version}`,
  });
  expect(await term.toDo()).not.toContain('Asks for a call');
});

test('a change is marked, before and after they are told of it', async () => {
  const term = await start();
  const ann = term.add('Ann');
  expect(await term.pageOf(ann)).not.toContain('<mark>');
  term.change({ classes: [classIn(30, { where: 'Another hall, B4 7ET' })] });
  const marked = /Another hall, B4 7ET<\/bdi> <mark>Changed/;
  expect(await term.pageOf(ann)).toMatch(marked);
  await (
    await term.open(`${ann.href}/text`)
  )();
  const html = await term.pageOf(ann);
  expect([marked.test(html), html.match(/<mark>/g).length]).toEqual([true, 1]);
});

test('the joining form keeps its answers on an error, needs consent, and is stored once', async () => {
  const term = await start();
  const [ann, bo] = [term.add('Ann'), term.add('Bo', 'new')];
  expect(await term.pageOf(bo)).not.toContain('Under 18?');
  expect((await term.send(bo, ANSWERS)).status).toBe(409);

  for (const [wrong, status, words] of [
    [{ 'support-agreed': '' }, 422, 'Tick the box to agree'],
    [{ age: 'Maybe' }, 422, 'Answer this question'],
    [{ asked: 'older' }, 409, 'questions have just changed'],
  ]) {
    const answer = await term.send(ann, { ...ANSWERS, ...wrong });
    expect([answer.status, answer.html.includes(words)]).toEqual([status, true]);
    expect(answer.html).toContain('Aunt Zed &lt;b&gt;');
  }
  expect(onDisk(term.dataDir)).not.toContain('hearing loop');

  expect((await term.send(ann, ANSWERS)).location).toBe('?joining=sent');
  expect((await term.send(ann, { ...ANSWERS, age: 'Yes' })).location).toBe('?joining=again');
  expect([bo.read().joining, ann.read().joining.answers]).toEqual([
    null,
    [
      { question: 'Under 18?', answer: 'No' },
      { question: 'Who should we call?', answer: 'Aunt Zed <b>' },
      { question: 'Any support?', answer: 'A hearing loop', isPrivate: true },
    ],
  ]);
});

test('a joining form that cannot be stored is not thanked, and comes back whole', async () => {
  const term = await start();
  const ann = term.add('Ann');
  term.db.exec(
    "CREATE TRIGGER broken BEFORE UPDATE ON submissions BEGIN SELECT raise(ABORT, 'full'); END",
  );
  const { status, html } = await term.send(ann, ANSWERS);
  expect([status, html.includes('A hearing loop'), ann.read().joining]).toEqual([503, true, null]);
});

test('staff see who has not sent it, the reminder asks, and support needs stay on the record', async () => {
  const term = await start(classIn(2, { places: 9 }));
  const [ann] = [term.add('Ann'), term.add('Bo')];
  await (
    await term.open(`${ann.href}/joining`)
  )(ANSWERS);
  const classPage = (await term.office.get('/office/classes/spring')).html;
  expect(classPage.match(/No joining form/g)).toHaveLength(1);
  await (
    await term.open('/office/classes/spring/message?about=reminder')
  )();
  const mails = await term.smtp.waitForMails(2);
  expect(mails.map(({ text }) => text.includes('joining form'))).toEqual([false, true]);

  const editor = await signIn(term, 'Ed', 'editor');
  const shows = async (browser, path) => (await browser.get(path)).html.includes('hearing loop');
  expect(await shows(term.office, ann.href)).toBe(true);
  expect(await shows(editor, ann.href)).toBe(false);
  for (const path of ['classes/spring', 'classes/spring/register', 'forms/download'])
    expect(await shows(term.office, `/office/${path}`)).toBe(false);
});

test('a language gives the words that it has, and the rest are marked as English', async () => {
  const { code, name } = SAMPLE_TRANSLATION;
  const term = await start(undefined, {
    learnerWords: { [code]: { is_confirmed: 'تم' } },
    joiningLines: { [code]: { 'Under 18?': 'عمر', Yes: 'نعم', 'Who should we call?': 'بمن' } },
  });
  const amal = term.add('Amal', 'confirmed', { language: name });
  const html = await term.pageOf(amal);
  for (const part of [
    `<html lang="${code}" dir="rtl">`,
    '<h1>تم</h1>',
    'dir="ltr">What to do next',
    'dir="ltr">Under 18?',
    'بمن',
  ])
    expect(html).toContain(part);
  expect(await term.pageOf(amal, '?lang=en-GB')).toContain('<h1>Your place is confirmed.</h1>');
});

test('a slip on “I cannot come” can be taken back, and costs nothing that was typed', async () => {
  const term = await start();
  const ann = term.add('Ann');
  const { html } = await term.send(ann, { ...ANSWERS, say: 'cannot_come' });
  expect(html).toMatch(/I can come.*Aunt Zed/s);
  expect(html.match(/<button[^>]*value="can_come"[^>]*>/)[0]).toContain('form="joining"');
  expect((await term.send(ann, { ...ANSWERS, say: 'can_come' })).html).toContain('Aunt Zed');
  expect(ann.read()).toMatchObject({ requests: ['can_come'], joining: null });
});

test.each([
  ['marked it as dealt with', (term, ann) => dealWithRequests(term.store, ann)],
  ['put them on the waiting list', (term, ann) => steps.move(term.store, ann, 'wait')],
  ['withdrawn them', (term, ann) => steps.move(term.store, ann, 'withdraw')],
])('taking back “I cannot come” reaches To do once, even when staff have %s', async (_, act) => {
  const term = await start();
  const ann = term.add('Ann');
  await term.send(ann, { say: 'cannot_come' });
  act(term, ann);
  await term.send(ann, { say: 'can_come' });
  await term.send(ann, { say: 'can_come' });
  const said = term.store.history
    .of(ann.read().id)
    .filter(({ what }) => what.includes('after all'));
  expect([ann.read().requests, said.length]).toEqual([['can_come'], 1]);
  expect(await term.toDo()).toContain('Can come after all');
});

test.each([false, true])(
  'Undo of a withdrawal never says again that they cannot come (dealt with: %s)',
  async (isDealtWith) => {
    const term = await start();
    const ann = term.add('Ann');
    await term.send(ann, { say: 'cannot_come' });
    const withdrawal = steps.move(term.store, ann, 'withdraw');
    await term.send(ann, { say: 'can_come' });
    if (isDealtWith) dealWithRequests(term.store, ann);
    undoStep(term.store, ann, withdrawal);
    expect(ann.read()).toMatchObject({
      stage: 'confirmed',
      requests: isDealtWith ? [] : ['can_come'],
    });
  },
);

test('a joining form that is sent just after its class is cancelled is kept', async () => {
  const term = await start();
  const ann = term.add('Ann');
  term.change({ classes: [classIn(30, { cancelled: true })] });
  expect((await term.send(ann, ANSWERS)).location).toBe('?joining=sent');
  expect(ann.read().joining.answers).toHaveLength(3);
});

test.each([
  ['they are withdrawn', 409, (term, ann) => steps.move(term.store, ann, 'withdraw')],
  ['their class has ended', 409, (term) => term.change({ classes: [classIn(-40)] })],
  ['its link ends', 404, (term, ann) => replaceLink(term.store, ann)],
])('a joining form that is sent just after %s is given back', async (_, status, happen) => {
  const term = await start();
  const ann = term.add('Ann');
  const link = term.linkOf(ann);
  happen(term, ann);
  const answer = await term.visitor.post(link, ANSWERS);
  expect([answer.status, ann.read().joining]).toEqual([status, null]);
  expect(answer.html).toMatch(/is not saved.*Who should we call.*Aunt Zed &lt;b&gt;/s);
});

test('later dates do not bring back the ended link of someone who has just withdrawn', async () => {
  const term = await start();
  const ann = term.add('Ann');
  const link = term.linkOf(ann);
  steps.move(term.store, ann, 'withdraw');
  for (const days of [-59, 30]) term.change({ classes: [classIn(days)] });
  expect((await term.visitor.get(link)).status).toBe(404);
});

test('a wide logo is shown whole, and not squeezed into the square icon', async () => {
  const wideLogo = { src: '/pictures/logo.png', width: 1000, height: 160 };
  const term = await start(undefined, { wideLogo });
  const html = await term.pageOf(term.add('Ann'));
  expect(html.match(/<img src="[^"]*"/g)).toEqual(['<img src="/pictures/logo.png"']);
});

test('typing is given back when its question has been reworded, or staff have filled the form in', async () => {
  const term = await start();
  const ann = term.add('Ann');
  const reworded = await term.send(ann, { ...ANSWERS, asked: 'older', earlier: 'A lift' });
  expect(reworded.html).toMatch(/is not saved.*A lift.*<form id="joining".*Aunt Zed/s);
  await (
    await term.open(`${ann.href}/joining`)
  )({ ...ANSWERS, contact: 'Uncle Yan' });
  const { html } = await term.send(ann, { ...ANSWERS, say: 'call_me' });
  expect(html).toMatch(/is not saved.*Aunt Zed/s);
  expect(html).not.toContain('Uncle Yan');
});

test('a phone number after Arabic words keeps its order for the staff, and an ended link keeps its language', async () => {
  const { code, name } = SAMPLE_TRANSLATION;
  const term = await start(undefined, { learnerWords: { [code]: { is_confirmed: 'تم' } } });
  const amal = term.add('Amal', 'confirmed', { language: name });
  expect(await term.pageOf(amal)).toContain(`action="?lang=${code}"`);
  await term.send(amal, { ...ANSWERS, contact: 'أمي 07700 900999' });
  expect((await term.office.get(amal.href)).html).toContain(
    'أمي <bdi dir="ltr">07700 900999</bdi>',
  );
});

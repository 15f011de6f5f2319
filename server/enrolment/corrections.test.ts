import { MINUTE } from '../support/time';
import { openStore } from '../test-support/in-process';
import { APPLICATION, enquiry } from '../test-support/posts';
import { receive } from './receive';

const application = (changes = {}) =>
  ({ form: 'application', answers: { ...APPLICATION, ...changes }, spam: false }) as const;
const tagged = (post, browserId = 'one-filled-in-form') => ({ ...post, browserId });

test.each([
  [
    'any change under one id',
    1,
    tagged(application()),
    tagged(application({ fname: 'Sian', coursename: 'A+' })),
  ],
  [
    'the same answers under a new id',
    1,
    tagged(enquiry()),
    tagged(enquiry(), 'another-filled-in-form'),
  ],
  [
    'a change under a new id',
    2,
    tagged(enquiry()),
    tagged(enquiry({ phone: '07700 900999' }), 'another-filled-in-form'),
  ],
  ['the other form under one id', 2, tagged(enquiry()), tagged(application())],
  ['a mended phone number', 1, application(), application({ phone: '07700 900999' })],
  [
    'a message that goes on',
    1,
    enquiry({ text: 'Call me' }),
    enquiry({ text: 'Call me, after 5' }),
  ],
  ['another message', 2, enquiry({ text: 'Room 1' }), enquiry({ text: 'Room 12' })],
  ["a caseworker's next client", 2, application(), application({ fname: 'Rhys' })],
  ['a namesake', 2, application(), application({ phone: '07700 900999', address: '2 Mill Lane' })],
  ['a second course', 2, application(), application({ coursename: 'A+' })],
  ["a robot's copy", 2, enquiry(), enquiry({ phone: '07700 900999' }, true)],
])('%s, minutes later, leaves %i', async (_name, records, first, second) => {
  const { store } = await openStore();
  receive(store, [first], Date.now() - 5 * MINUTE);
  const [{ reference }] = receive(store, [second]);
  expect([...store.submissions.all()]).toHaveLength(records);
  expect(store.submissions.find(reference).answers).toEqual(second.answers);
});

test('with no id, a change an hour later is a new form', async () => {
  const { store } = await openStore();
  receive(store, [enquiry()], Date.now() - 60 * MINUTE);
  expect(receive(store, [enquiry({ phone: '07700 900999' })])[0].repeat).toBe(false);
});

test('a change before any mail has gone leaves two mails, and the first answers are kept', async () => {
  const { store } = await openStore();
  const posts = Array.from({ length: 15 }, (_, index) => tagged(enquiry({ text: `${index}` })));
  const [{ reference }] = receive(store, posts);
  expect(store.outbox.backlog().waiting).toBe(2);
  expect(
    store.submissions
      .find(reference)
      .earlier.map(({ text }) => text)
      .join(),
  ).toBe('0,5,6,7,8,9,10,11,12,13');
});

test('a form that was taken for spam is mailed once it comes again properly', async () => {
  const { store } = await openStore();
  receive(store, [tagged(enquiry({}, true)), tagged(enquiry())]);
  expect([...store.submissions.all()]).toMatchObject([{ spam: false }]);
  expect(store.outbox.backlog().waiting).toBe(2);
});

test("moving one form from address to address does not get round an inbox's limit", async () => {
  const { store } = await openStore();
  const posts = Array.from({ length: 41 }, (_, index) =>
    tagged(enquiry({ email: `${index % 2}@example.org` })),
  );
  const [{ reference }] = receive(store, posts);
  expect(store.outbox.latest(store.submissions.find(reference).id, 'sender').state).toBe('capped');
});

import fc from 'fast-check';
import { MINUTE } from '../support/time';
import { openStore } from '../test-support/in-process';
import { APPLICATION, CALLBACK, enquiry } from '../test-support/posts';
import { receive } from './receive';

const application = (changes = {}) =>
  ({ form: 'application', answers: { ...APPLICATION, ...changes }, spam: false }) as const;
const callback = (changes = {}) =>
  ({ form: 'callback', answers: { ...CALLBACK, ...changes }, spam: false }) as const;
const tagged = (post, browserId = 'one-filled-in-form') => ({ ...post, browserId });

test.each([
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
  ['a second date', 2, application({ class: 'feb' }), application({ class: 'may' })],
  ['a date, after any date', 2, application(), application({ class: 'may' })],
  ['the same date', 1, application({ class: 'feb' }), application({ class: 'feb' })],
  ["a robot's copy", 2, enquiry(), enquiry({ phone: '07700 900999' }, true)],
])('%s, minutes later, leaves %i', async (_name, records, first, second) => {
  const { store } = await openStore();
  receive(store, [first], Date.now() - 5 * MINUTE);
  const [{ reference }] = receive(store, [second]);
  expect([...store.submissions.all()]).toHaveLength(records);
  expect(store.submissions.find(reference).answers).toEqual(second.answers);
});

const NEW_PHONE = { phone: '07700 900999' };

test.each([
  ['a new phone number', 1, application(), application(NEW_PHONE)],
  ['a new e-mail address', 1, application(), application({ email: 'sian@example.org' })],
  ['a respelt surname', 1, enquiry({ sname: 'Kahn' }), enquiry()],
  ['a respelt surname and a new phone', 1, enquiry({ sname: 'Kahn' }), enquiry(NEW_PHONE)],
  ['two slips', 1, enquiry({ email: 'amina@example.or', phone: '07700 90012' }), enquiry()],
  ['an accent', 1, application({ fname: 'sian' }), application()],
  ['a slip in a message', 1, enquiry({ text: 'Do you taech on Saturdays?' }), enquiry()],
  ["a call-back's new number", 1, callback(), callback(NEW_PHONE)],
  [
    "a sister's call-back",
    2,
    callback({ name: 'Nguyen Thi Lan' }),
    callback({ name: 'Nguyen Thi Lam' }),
  ],
  ['another course', 2, application(), application({ coursename: 'A+' })],
  ['another class', 2, application({ class: 'feb' }), application({ class: 'may' })],
  ['a relative', 2, application(), application({ fname: 'Rhys' })],
  ['a sister, one letter apart', 2, enquiry(), enquiry({ fname: 'Amira' })],
  ['a sister, one accent apart', 2, enquiry({ fname: 'Thùy' }), enquiry({ fname: 'Thúy' })],
  ['a sister, one vowel sign apart', 2, enquiry({ fname: 'রিনা' }), enquiry({ fname: 'রুনা' })],
  ['another surname', 2, enquiry(), enquiry({ sname: 'Begum' })],
  ['a namesake', 2, enquiry(), enquiry({ ...NEW_PHONE, email: 'ak@example.com' })],
  ['another question', 2, enquiry(), enquiry({ text: 'Is there parking?' })],
  ["a relative's call-back", 2, callback(), callback({ name: 'مريم بنت مثال' })],
  [
    'a similar name and another number',
    2,
    callback({ name: 'Wang Li' }),
    callback({ ...NEW_PHONE, name: 'Wang Lu' }),
  ],
])('%s, under one id, leaves %i', async (_name, records, first, second) => {
  const { store } = await openStore();
  const [, { reference }, again] = receive(
    store,
    [first, second, second].map((post) => tagged(post)),
  );
  expect([...store.submissions.all()].map(({ answers }) => answers)).toEqual(
    [first.answers, second.answers].slice(-records),
  );
  expect(again).toEqual({ reference, repeat: true });
});

test('each application has one record of its own, however it is mixed, repeated and mended', async () => {
  const { store, db } = await openStore();
  const applications = fc.record({
    fname: fc.constantFrom('Amina', 'Amira', 'Amina Noor'),
    sname: fc.constantFrom('Khan', 'Begum'),
    coursename: fc.constantFrom('A+', 'Security+'),
    class: fc.constantFrom('', 'feb', 'may'),
  });
  const tries = fc.record({
    which: fc.nat(),
    phone: fc.constantFrom('07700 900456', '07700 900999'),
  });
  const browserIds = fc.constantFrom(undefined, 'one', 'two');

  /** Gives each post's application, with the reference that it got and what that record now says. */
  function send(wanted, posts) {
    db.exec('BEGIN');
    const sent = posts.map(({ which, phone, browserId }) => {
      const asked = wanted[which % wanted.length];
      const [{ reference }] = receive(store, [{ ...application({ ...asked, phone }), browserId }]);
      return { asked, reference };
    });
    const stored = sent.map(({ reference }) => store.submissions.find(reference).answers);
    db.exec('ROLLBACK');
    expect(stored).toMatchObject(sent.map(({ asked }) => ({ ...asked })));
    return {
      records: new Set(sent.map(({ reference }) => reference)).size,
      distinct: new Set(sent.map(({ asked }) => JSON.stringify(asked))).size,
    };
  }

  fc.assert(
    fc.property(
      fc.array(applications, { minLength: 1, maxLength: 5 }),
      fc.array(fc.tuple(tries, browserIds), { minLength: 2, maxLength: 12 }),
      browserIds,
      (wanted, posts, onlyId) => {
        // With any mixture of ids, none is lost. With one id throughout, none is doubled either.
        send(
          wanted,
          posts.map(([post, browserId]) => ({ ...post, browserId })),
        );
        const { records, distinct } = send(
          wanted,
          posts.map(([post]) => ({ ...post, browserId: onlyId })),
        );
        expect(records).toBe(distinct);
      },
    ),
    { seed: 21, numRuns: 100 },
  );
});

test('with no id, a change an hour later is a new form', async () => {
  const { store } = await openStore();
  receive(store, [enquiry()], Date.now() - 60 * MINUTE);
  expect(receive(store, [enquiry({ phone: '07700 900999' })])[0].repeat).toBe(false);
});

test('a change before any mail has gone leaves two mails, and the first answers are kept', async () => {
  const { store } = await openStore();
  const posts = Array.from({ length: 15 }, (_, index) =>
    tagged(enquiry({ text: index.toString(16) })),
  );
  const [{ reference }] = receive(store, posts);
  expect(store.outbox.backlog().waiting).toBe(2);
  expect(
    store.submissions
      .find(reference)
      .earlier.map(({ text }) => text)
      .join(),
  ).toBe('0,5,6,7,8,9,a,b,c,d');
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

/** Three people's records, through any steps, payments, undos and repeats. */
import fc from 'fast-check';
import { today } from '@/lib/model/dates';
import { followSite } from '@/server/enrolment/follow-site';
import { shortfallOf } from '@/server/enrolment/money';
import { nextSteps } from '@/server/enrolment/next-steps';
import { countPlaces, isClassFull } from '@/server/enrolment/places';
import { receive } from '@/server/enrolment/receive';
import { MOVES, STAGES } from '@/server/enrolment/stages';
import * as steps from '@/server/enrolment/steps';
import { StepRefused, undoStep } from '@/server/enrolment/take-step';
import { fixtureManifest } from '@/server/test-support/fixture-site';
import { openStore } from '@/server/test-support/in-process';
import { APPLICATION } from '@/server/test-support/posts';
import { tally } from './tally';

const DEPOSITS = { 'Security+': 2000, 'A+': 3500 };
const PLACES = 2;
const SITE = {
  ...fixtureManifest(),
  costs: Object.fromEntries(
    Object.entries(DEPOSITS).map(([course, depositPence]) => [course, { depositPence }]),
  ),
  classes: Object.entries({ may: 'Security+', june: 'A+' }).map(([name, course]) => ({
    name,
    course,
    label: name,
    starts: '2099-06-01',
    until: '2099-06-01',
    full: false,
    places: PLACES,
  })),
};
const POSTS = ['Al', 'Bo', 'Cy'].map((fname) => ({
  form: 'application',
  answers: { ...APPLICATION, fname, email: `${fname}@example.org`, class: 'may' },
  spam: false,
  browserId: fname,
}));

const ACTIONS = {
  ...Object.fromEntries(
    Object.keys(MOVES).map((name) => [name, (store, act) => steps.move(store, act, name)]),
  ),
  contacted: (store, act) => steps.markContacted(store, act),
  reopen: (store, act) => steps.reopen(store, act),
  deposit: (store, act) => steps.tell(store, act, 'deposit'),
  place: (store, act) => steps.tell(store, act, 'place'),
  payment: (store, act, { pence }) => steps.recordPayment(store, act, 'cash', pence),
  spam: (store, act, { pick }) => steps.setSpam(store, act, pick === 0),
  move: (store, act, { pick }) => steps.moveClass(store, act, SITE.classes[pick % 2]),
  // Stripe may send one checkout many times.
  card(store, { reference }, { pick }) {
    const paid = { method: 'card', pence: 2000, currency: 'GBP', quoted: reference };
    steps.receiveCardPayment(store, `${reference} ${pick % 2}`, paid);
  },
  resend: (store, _act, { who }) => receive(store, [POSTS[who]]),
  undo(store, act, { pick }) {
    const entries = store.history.of(store.submissions.find(act.reference).id);
    if (entries.length > 0) undoStep(store, act, entries[pick % entries.length].id);
  },
};

const played = fc.array(
  fc.record({
    who: fc.constantFrom(0, 0, 0, 1, 2),
    name: fc.constantFrom(...Object.keys(ACTIONS), 'undo', 'undo', 'payment'),
    pence: fc.constantFrom(500, 1500, 2000),
    pick: fc.nat(3),
    isRepeated: fc.boolean(),
  }),
  { maxLength: 30, size: 'max' },
);

/** Gives false if the step was refused. */
function attempt(step) {
  try {
    step();
    return true;
  } catch (error) {
    if (error instanceof StepRefused) return false;
    throw error;
  }
}

/** The history is the witness: it is what the staff read, and the code never computes from it. */
function expectMoneyToAgree(store, record) {
  const standing = store.history.of(record.id).filter(({ undoneAt }) => !undoneAt);
  const amounts = standing.map(({ what }) => Number(/^Recorded £(\d+)/.exec(what)?.[1] ?? 0));
  const paid = 100 * amounts.reduce((sum, pounds) => sum + pounds, 0);
  const isWaived = standing.some(({ what }) => what.startsWith('Waived'));
  const deposit = DEPOSITS[record.answers.coursename];
  const { awaitsDeposit, isClosed } = STAGES[record.stage];
  expect(record).toMatchObject({ paidPence: paid, isWaived });
  const isShort = paid > 0 && paid < deposit && !isWaived && !isClosed;
  expect(shortfallOf(record)).toBe(isShort ? deposit - paid : 0);
  if (record.stage === 'paid') expect(paid).toBeGreaterThanOrEqual(deposit);
  if (record.stage === 'waived') expect(isWaived).toBe(true);
  if (awaitsDeposit) expect(paid < deposit && !isWaived).toBe(true);
}

function expectPlacesToAgree(store, records) {
  for (const { name } of SITE.classes) {
    const members = records.filter(({ answers, spam }) => answers.class === name && !spam);
    const holders = members.filter(({ stage }) => ['paid', 'waived', 'confirmed'].includes(stage));
    expect(countPlaces(store, name).held).toBe(holders.length);
    for (const record of members) {
      const others = holders.filter((holder) => holder !== record);
      expect(isClassFull(store, record)).toBe(others.length >= PLACES);
    }
  }
}

test('the stages, places, money and report always agree', async () => {
  const { store, db } = await openStore();
  // Nothing here is about a power cut, and waiting for the disk would take most of the time.
  db.pragma('synchronous = OFF');
  followSite(store, SITE);
  await fc.assert(
    fc.asyncProperty(played, async (all) => {
      db.exec('DELETE FROM submissions; DELETE FROM payments');
      const references = receive(store, POSTS).map(({ reference }) => reference);
      const records = () => references.map((reference) => store.submissions.find(reference));
      for (const step of all) {
        const record = records()[step.who];
        const act = { reference: record.reference, who: 'Jo', version: record.version };
        const take = () => attempt(() => ACTIONS[step.name](store, act, step));
        const isOffered = nextSteps(record, false).some(({ name }) => name === step.name);
        const wasTaken = take();
        if (isOffered) expect(wasTaken).toBe(true);
        if (step.isRepeated) {
          const once = records();
          take();
          expect(records()).toEqual(once);
        }
        for (const each of records()) expectMoneyToAgree(store, each);
        expectPlacesToAgree(store, records());
      }
      const people = records().filter(({ spam, stage }) => !spam && stage !== 'duplicate');
      const { total } = await tally(store, SITE, { from: '2020-01-01', to: today() });
      expect(total).toEqual({
        applied: people.length,
        confirmed: people.filter(({ stage }) => stage === 'confirmed').length,
      });
    }),
    { seed: 23, numRuns: 80 },
  );
}, 120_000);

import fc from 'fast-check';
import { openStore } from '../test-support/in-process';
import { APPLICATION } from '../test-support/posts';
import { nextSteps } from './next-steps';
import { countPlaces, peopleIn } from './places';
import { addRecord } from './save';
import { isMove, MOVES, STAGES, stagesWhere } from './stages';
import * as steps from './steps';
import { StepRefused, undoStep } from './take-step';

const answers = { ...APPLICATION, class: 'june' };
const POST = { form: 'application', answers, spam: false } as const;

function take(store, act, name) {
  if (isMove(name)) return steps.move(store, act, name);
  return {
    contacted: () => steps.markContacted(store, act),
    deposit: () => steps.tell(store, act, 'deposit'),
    place: () => steps.tell(store, act, 'place'),
    payment: () => steps.recordPayment(store, act, 'cash', 2000),
    reopen: () => steps.reopen(store, act),
  }[name]();
}

test('each stage’s rules agree with one another', () => {
  const neverWith = (test) => expect(stagesWhere(test)).toEqual([]);
  neverWith(({ isConfirmed, place }) => isConfirmed && place !== 'held');
  neverWith(({ awaitsDeposit, place }) => awaitsDeposit && place === 'held');
  neverWith(({ isClosed, place }) => isClosed && place !== 'none');
  neverWith(({ next, reopen }) => next.includes('reopen') !== (reopen !== null));
  // Sending the form again asks for a reply at any stage.
  neverWith(({ next }) => !next.includes('contacted'));
});

test('every move is offered at some stage', () => {
  const offered = Object.values(STAGES).flatMap(({ next }) => next);
  expect(offered).toEqual(expect.arrayContaining(Object.keys(MOVES)));
});

test('a step that cannot follow is refused, in words', async () => {
  const { store } = await openStore();
  const act = { reference: addRecord(store, POST, Date.now()), who: 'Jo' };
  steps.move(store, act, 'withdraw');
  expect(() => steps.move(store, act, 'waive')).toThrow('while they are marked “Withdrawn”');
});

test('through any steps, what is offered works, the class agrees, and all can be undone', async () => {
  const { store, db } = await openStore();
  const name = fc.constantFrom(
    ...Object.keys(MOVES),
    'contacted',
    'deposit',
    'place',
    'payment',
    'reopen',
  );
  fc.assert(
    fc.property(fc.array(name, { maxLength: 10 }), (names) => {
      db.exec('BEGIN');
      try {
        const now = Date.now();
        const act = { reference: addRecord(store, POST, now), who: 'Jo', now };
        const record = () => store.submissions.find(act.reference)!;
        const start = record();
        const taken = [];
        for (const name of names) {
          const isOffered = nextSteps(record(), false).some((step) => step.name === name);
          try {
            taken.push(take(store, { ...act, now: now + taken.length + 1 }, name));
          } catch (error) {
            if (isOffered || !(error instanceof StepRefused)) throw error;
          }
          const { place } = STAGES[record().stage];
          for (const [list, count] of Object.entries(countPlaces(store, 'june'))) {
            const expected = list === place ? 1 : 0;
            expect([count, peopleIn(store, 'june', list).length]).toEqual([expected, expected]);
          }
        }
        for (const id of taken.reverse()) undoStep(store, act, id);
        expect(record()).toEqual({ ...start, version: expect.any(Number) });
      } finally {
        db.exec('ROLLBACK');
      }
    }),
    { seed: 20, numRuns: 200 },
  );
});

import { renameSync } from 'node:fs';
import { receive } from '../enrolment/receive';
import * as steps from '../enrolment/steps';
import { undoStep } from '../enrolment/take-step';
import { health, startSite } from '../test-support/in-process';
import { APPLICATION } from '../test-support/posts';
import { postCheckout, STRIPE_WEBHOOK_SECRET } from '../test-support/stripe';

async function applied(env = { STRIPE_WEBHOOK_SECRET }) {
  const { url, store, dataDir } = await startSite(env);
  const [{ reference }] = receive(store, [
    { form: 'application', answers: APPLICATION, spam: false },
  ]);
  const pay = (session = {}, ...rest) =>
    postCheckout(url, { client_reference_id: reference, ...session }, ...rest);
  return {
    store,
    dataDir,
    pay,
    act: { reference, who: 'Jo' },
    form: () => store.submissions.find(reference)!,
  };
}

test('a deposit is paid once, whatever repeats or comes out of order', async () => {
  const { store, pay, form } = await applied();
  const later = { type: 'checkout.session.async_payment_succeeded', id: 'evt_2' };
  const statuses = await Promise.all([pay({}, later), pay({}, later), pay()]);
  expect([...statuses, await pay({ payment_status: 'unpaid' })]).toEqual([200, 200, 200, 200]);
  expect(form()).toMatchObject({ stage: 'paid', paidPence: 2000, version: 1, doneAt: null });
  expect(store.payments.open()).toEqual([]);
});

test('what is unpaid, a test, a gift or unsigned does not count, or stop the real one', async () => {
  const { store, pay, form } = await applied();
  expect([
    await pay({ payment_status: 'unpaid' }),
    await pay({}, { livemode: false }),
    await pay({}, { type: 'checkout.session.expired' }),
    await pay({ client_reference_id: null, submit_type: 'donate' }),
    await pay({}, {}, { secret: 'whsec_another' }),
    await pay({}, {}, { timestamp: Math.floor(Date.now() / 1000) - 600 }),
  ]).toEqual([200, 200, 200, 200, 400, 400]);
  expect([form().stage, store.payments.open()]).toEqual(['new', []]);
  await pay();
  expect(form().stage).toBe('paid');
});

test('a payment that matches nothing waits, and goes back to waiting if a match is undone', async () => {
  const { store, pay, act, form } = await applied();
  await pay({ client_reference_id: 'A-0000-0000' });
  const [payment] = store.payments.open();
  expect(payment).toMatchObject({ reference: null, payer: 'Pat Payer', quoted: 'A-0000-0000' });
  const matched = steps.matchPayment(store, act, payment.id);
  expect([form().stage, store.payments.open()]).toEqual(['paid', []]);
  undoStep(store, act, matched);
  expect([form().stage, store.payments.open()]).toEqual(['new', [payment]]);
});

test('paying after withdrawing, or twice, keeps the stage and asks for a person', async () => {
  const { store, pay, act, form } = await applied();
  steps.move(store, act, 'withdraw');
  await pay();
  expect(form().stage).toBe('withdrawn');
  steps.reopen(store, act);
  steps.tell(store, act, 'place');
  await pay({ id: 'cs_2' });
  expect(form()).toMatchObject({ stage: 'confirmed', paidPence: 4000 });
  expect(store.payments.open().map(({ doubt }) => doubt)).toEqual([
    expect.stringContaining('Withdrawn'),
    expect.stringContaining('already paid'),
  ]);
});

test('what could not be stored is not acknowledged', async () => {
  const { dataDir, pay, form } = await applied();
  renameSync(dataDir, `${dataDir}-moved`);
  expect(await pay()).toBe(503);
  renameSync(`${dataDir}-moved`, dataDir);
  expect([await pay(), form().stage]).toEqual([200, 'paid']);
  expect(await (await applied({ STRIPE_WEBHOOK_SECRET: '' })).pay()).toBe(503);
});

test('a thin event is named, and raises an alarm until the right kind comes', async () => {
  const { url } = await startSite({ STRIPE_WEBHOOK_SECRET });
  const thin = { object: 'v2.core.event', type: 'v1.checkout.session.completed', data: undefined };
  expect(await postCheckout(url, {}, thin, { secret: 'whsec_wrong' })).toBe(400);
  expect((await health(url)).names).not.toContain('stripe-thin');
  expect(await postCheckout(url, {}, thin)).toBe(400);
  expect((await health(url)).alarms).toContainEqual(
    expect.objectContaining({ name: 'stripe-thin', remedy: expect.stringContaining('Snapshot') }),
  );
  expect(await postCheckout(url)).toBe(200);
  expect((await health(url)).names).not.toContain('stripe-thin');
});

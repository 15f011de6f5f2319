import { followSite } from '../enrolment/follow-site';
import { receive } from '../enrolment/receive';
import { readSettings } from '../settings';
import { HOUR } from '../support/time';
import { fixtureManifest } from '../test-support/fixture-site';
import { closeAfterTest, openStore } from '../test-support/in-process';
import { APPLICATION, enquiry } from '../test-support/posts';
import { startSmtp } from '../test-support/smtp-server';
import { Digests } from './digests';
import { draftLetter } from './letters';
import { morningDigest } from './morning';

test('a letter says how to pay on any site, and a free course never mentions a deposit', async () => {
  const { store } = await openStore();
  const [{ reference }] = receive(store, [
    { form: 'application', answers: APPLICATION, spam: false },
  ]);
  const site = fixtureManifest();
  site.emails = { deposit: 'Please pay.', place: 'Welcome.', payingWithNoLink: 'Call to pay.' };
  const text = (name = 'deposit') =>
    draftLetter(name, store.submissions.find(reference)!, site).text;
  expect(text()).toMatch(/^Dear Siân,\n\nPlease pay\..*Call to pay\./s);
  site.forms.payment.buyButton = { id: 'buy_btn_1', publishableKey: 'pk_live_1' };
  expect(text()).toContain(`?reference=${reference}#deposit-payment`);
  site.forms.payment.link = 'https://buy.stripe.com/x';
  expect(text()).toContain(`https://buy.stripe.com/x?client_reference_id=${reference}`);
  site.forms.options.coursename.options[1].noDeposit = true;
  followSite(store, site);
  expect(text('place')).not.toMatch(/deposit/i);
});

test("the morning's list goes once a day by Birmingham's clock, and only if someone is due", async () => {
  const { store } = await openStore();
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  const eight = Date.UTC(2026, 5, 2, 7);
  /** Each as if the server had just been restarted. */
  async function mailsAfter(now: number) {
    const site = { manifest: async () => fixtureManifest() };
    const settings = readSettings({ SMTP_URL: smtp.url });
    const morning = new Digests({ morningDigest }, { store, site, settings, log() {} });
    await morning.sendDue(now);
    await morning.stop();
    return smtp.mails.length;
  }
  const [{ reference }] = receive(store, [enquiry()], eight - 30 * HOUR);
  receive(store, [enquiry({ fname: 'Fresh' })], eight - HOUR);
  receive(store, [enquiry({ fname: 'Robot' }, true)], eight - 30 * HOUR);
  expect([await mailsAfter(eight - 24 * HOUR), await mailsAfter(eight - 1)]).toEqual([0, 0]);
  smtp.refuse = () => 451;
  expect(await mailsAfter(eight)).toBe(0);
  smtp.refuse = () => undefined;
  expect([await mailsAfter(eight), await mailsAfter(eight + HOUR)]).toEqual([1, 1]);
  expect(smtp.mails[0].subject).toBe('1 person to contact today');
  expect(smtp.mails[0].text).toContain(`https://example.org/office/forms/${reference}`);
});

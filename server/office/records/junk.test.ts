import { receive } from '@/server/enrolment/receive';
import * as steps from '@/server/enrolment/steps';
import { Digests } from '@/server/mail/digests';
import { floodDigest } from '@/server/mail/flood';
import { readSettings } from '@/server/settings';
import { MINUTE } from '@/server/support/time';
import { fixtureManifest } from '@/server/test-support/fixture-site';
import { closeAfterTest, openStore, startSite } from '@/server/test-support/in-process';
import { signIn } from '@/server/test-support/office';
import { APPLICATION } from '@/server/test-support/posts';
import { startSmtp } from '@/server/test-support/smtp-server';

const JUNK = '/office/forms/junk?show=others';

function addJunk(store, count, from = 0) {
  const posts = Array.from({ length: count }, (_, index) => ({
    form: 'callback',
    answers: {
      name: `Junk ${from + index}`,
      phone: `07700 9${10_000 + from + index}`,
      language: '',
    },
    spam: false,
  }));
  return receive(store, posts).map(({ reference }) => reference);
}

const apply = (store) =>
  receive(store, [{ form: 'application', answers: APPLICATION, spam: false }]);

test('after 500 junk forms, an applicant is first on To do and first in the mail, and the flood is one email', async () => {
  const { store, dataDir } = await openStore();
  addJunk(store, 500);
  apply(store);
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  const env = { DATA_DIR: dataDir, SMTP_URL: smtp.url };
  const jo = await signIn(await startSite(env));
  expect(/form-name">(.*?)<\/a>/.exec((await jo.get('/office/')).html)[1]).toContain('Siân');
  const [receipt, copy] = await smtp.waitForMails(27);
  expect([receipt.to, copy.subject]).toEqual([
    [APPLICATION.email],
    expect.stringContaining('Siân'),
  ]);

  const site = { manifest: async () => fixtureManifest() };
  const digests = new Digests(
    { floodDigest },
    { store, site, settings: readSettings(env), log() {} },
  );
  closeAfterTest(() => digests.stop());
  async function subjectsAfter(minutes) {
    await digests.sendDue(Date.now() + minutes * MINUTE);
    return smtp.mails.slice(27).map(({ subject }) => subject);
  }
  expect(await subjectsAfter(1)).toEqual([]);
  expect(await subjectsAfter(6)).toEqual(['Many forms at once: 475 more call-back requests']);
  addJunk(store, 1, 500);
  expect(await subjectsAfter(30)).toHaveLength(1);
  expect((await subjectsAfter(70))[1]).toBe('Many forms at once: 1 more call-back request');
});

test('the ticked forms, or all that a filter finds, are marked as spam, and can be put back', async () => {
  const site = await startSite();
  const { store } = site;
  const jo = await signIn(site);
  const [first, second, called, noted] = addJunk(store, 60);
  apply(store);
  const spam = () => site.stored().filter(({ spam }) => spam).length;
  const valueOf = (name, html) => RegExp(`name="${name}" value="([^"]*)"`).exec(html)[1];
  expect((await jo.get('/office/')).html).toContain(`href="${JUNK}"`);
  const upTo = valueOf('upTo', (await jo.get(JUNK)).html);

  expect((await jo.post(JUNK, { mark: 'ticked' })).html).toContain('Tick the junk first');
  const ticked = [
    ['mark', 'ticked'],
    ['form', first],
    ['form', second],
  ];
  expect((await jo.submit(JUNK, ticked)).html).toContain('Marked 2 forms as spam');
  // A double tap gets the same answer.
  expect((await jo.submit(JUNK, ticked)).html).toContain('Marked 2 forms as spam');
  expect((await jo.submit(JUNK, ticked.slice(0, 2))).html).toContain('dealt with already');

  steps.markContacted(store, { reference: called, who: 'Sam' });
  steps.addNote(store, { reference: noted, who: 'Sam' }, 'No answer');
  addJunk(store, 1, 60);
  const { html } = await jo.submit(JUNK, { mark: 'all', upTo });
  expect([html.includes('Marked 56 forms'), spam()]).toEqual([true, 58]);
  const undo = { undo: valueOf('undo', html) };
  expect((await jo.submit(JUNK, undo)).html).toContain('56 forms put back');
  expect((await (await signIn(site, 'Sam')).submit(JUNK, undo)).html).toContain('undone already');
  expect([spam(), store.lists.notContacted('others', {}).total]).toEqual([2, 58]);
});

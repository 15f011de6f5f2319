/** Walks every route that Fastify holds under /office, so that one added later is tried too. */
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { receive } from '../enrolment/receive';
import * as steps from '../enrolment/steps';
import { Staff } from '../store/staff';
import { startSite } from '../test-support/in-process';
import { browse, signIn } from '../test-support/office';
import { APPLICATION } from '../test-support/posts';

/** Listed here too, so that opening a route to more people takes a second, deliberate edit. */
const FOR_ANYONE = ['/office/sign-in', '/office/sign-out'];
const LED_ON_FOR_EDITORS = { '/office/': '/office/website/', '/office/welcome': '/office/' };
/** The one page that the office may show inside another of its own. */
const FRAMED = '/office/website/preview/*';
const MARKUP = `"'><img src=x onerror=alert(1)>`;

async function walkableSite() {
  const registered = [];
  const listen = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url, onRequest }) => {
      if (!/^\/office/i.test(url) || onRequest?.name === 'handOver') return;
      registered.push(...[method].flat().map((each) => [each, url]));
    });
  subscribe('fastify.initialization', listen);
  const site = await startSite();
  const office = await signIn(site, `Olive ${MARKUP}`);
  unsubscribe('fastify.initialization', listen);

  const { store } = site;
  const answers = Object.fromEntries(
    [...Object.keys(APPLICATION), 'class'].map((name) => [name, `Secret${MARKUP}`]),
  );
  const [{ reference }] = receive(store, [{ form: 'application', answers, spam: false }]);
  steps.addNote(store, { reference, who: MARKUP }, `Secret${MARKUP}`);
  steps.receiveCardPayment(store, '1', {
    method: 'card',
    pence: 1,
    currency: 'GBP',
    payer: MARKUP,
    email: MARKUP,
    quoted: MARKUP,
  });

  const routes = registered.map(([method, url]) => {
    const value = (name) =>
      name === ':reference' ? reference : url.includes('staff') ? office.person.id : '1';
    return {
      method,
      url,
      path: `${url.replace(/:\w+/g, value).replace('*', 'pages/home.md')}?form=${reference}&payment=1`,
    };
  });
  expect(routes.length).toBeGreaterThan(20);

  /** Every row but the sign-ins, which note each visit. */
  const contents = () =>
    site.db
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'sign_ins'")
      .pluck()
      .all()
      .map((table) => site.db.prepare(`SELECT * FROM ${table}`).all());

  async function walk(cookie, include, check, headers = {}) {
    const before = contents();
    for (const { method, url, path } of routes.filter(include)) {
      const body = method === 'POST' ? new URLSearchParams({ form: reference }) : undefined;
      const init = { method, body, headers: { cookie, ...headers }, redirect: 'manual' } as const;
      const response = await fetch(site.url + path, init);
      const seen = {
        route: `${method} ${url}`,
        status: response.status,
        ...Object.fromEntries(response.headers),
        text: await response.text(),
      };
      expect(seen).toMatchObject({
        'cache-control': 'no-store',
        'x-robots-tag': expect.stringContaining('noindex'),
        'content-security-policy': expect.stringMatching(
          url === FRAMED && response.ok
            ? /^default-src 'none'.*frame-ancestors 'self'.*; sandbox allow-scripts$/
            : /^default-src 'none'.*frame-ancestors 'none'/,
        ),
        ...check(url),
      });
    }
    expect(contents()).toEqual(before);
  }
  return { ...site, office, walk };
}

const guarded = ({ url }) => !FOR_ANYONE.includes(url);
const noSecret = { text: expect.not.stringContaining('Secret') };
const sentToSignIn = () => ({
  status: 303,
  location: expect.stringMatching(/^\/office\/sign-in/),
  ...noSecret,
});

test('a stranger, and a person who was removed, are sent to sign in', async () => {
  const site = await walkableSite();
  const removed = await signIn(site, 'Rae Removed');
  expect((await removed.get('/office/staff')).status).toBe(200);
  new Staff(site.db).remove(removed.person);
  for (const cookie of ['', 'office=made.up', removed.cookie]) {
    await site.walk(cookie, guarded, sentToSignIn);
  }
});

test('an editor sees the website and nothing else', async () => {
  const site = await walkableSite();
  const { cookie } = await signIn(site, 'Ed Editor', 'editor');
  // The website is the editors' own, and its tests say what they may do there.
  const isOffices = (route) => guarded(route) && !route.url.startsWith('/office/website');
  await site.walk(cookie, isOffices, (url) => ({
    ...noSecret,
    ...(url in LED_ON_FOR_EDITORS ? { location: LED_ON_FOR_EDITORS[url] } : { status: 403 }),
  }));
});

test('no other origin can post, even with the office’s own cookie', async () => {
  const { walk, office, url } = await walkableSite();
  const isChange = ({ method }) => !['GET', 'HEAD'].includes(method);
  for (const headers of [
    { origin: 'https://example.com' },
    { origin: 'null' },
    { origin: url.replace(/\d+$/, '1') },
    { origin: url, 'sec-fetch-site': 'same-site' },
  ]) {
    await walk(office.cookie, isChange, () => ({ status: 403, ...noSecret }), headers);
  }
});

test('no GET changes anything or fails, and what people typed stays text on every screen', async () => {
  const { walk, office, log } = await walkableSite();
  await walk(
    office.cookie,
    ({ method, url }) => method === 'GET' && !url.endsWith('download'),
    () => ({ text: expect.not.stringContaining('<img src=x') }),
  );
  expect(log.join()).not.toMatch(/failed|Secret|Olive/);
});

test('a wrong address, an unreadable post and a huge one each get a plain page', async () => {
  const site = await startSite();
  const office = await signIn(site);
  expect(await office.get('/office/nothing')).toMatchObject({
    status: 404,
    html: expect.stringContaining('That is not here'),
  });
  expect((await browse(site.url).get('/office/nothing')).status).toBe(303);
  const json = { 'content-type': 'application/json' };
  expect((await office.post('/office/staff', {}, json)).html).toContain('could not be read');
  const huge = await office.post('/office/staff', { name: 'x'.repeat(300_000) });
  expect(huge).toMatchObject({ status: 413, html: expect.stringContaining('too long') });
});

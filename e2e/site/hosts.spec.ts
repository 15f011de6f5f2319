import { existsSync, readFileSync } from 'node:fs';
import { headersFile, SECURITY_HEADERS, SVG_POLICY } from '@/lib/routes/headers';
import { startNginx } from '@/scripts/support/nginx';
import { findNginx } from '@/scripts/support/programs';
import { ROUTES } from '../support/addresses';
import { OUT_DIR, PHONE, PORT } from '../support/settings';
import { startStaticHost } from '../support/static-host';
import { expect, expectAccessible, hydrate, test } from '../support/test';

const NOT_FOUND = 'Oops Page Not Found';
const ALMOST_READY = 'Oops, this page is almost ready! Come back soon.';

const HOSTS = {
  'our server': async () => ({ url: `http://127.0.0.1:${PORT}`, stop() {} }),
  'a plain static host': () => startStaticHost(OUT_DIR),
  nginx: () => startNginx(OUT_DIR),
};

for (const [name, start] of Object.entries(HOSTS)) {
  test.describe(`on ${name}`, () => {
    test.describe.configure({ mode: 'default' });
    test.skip(name === 'nginx' && !findNginx() && !process.env.CI, 'nginx is not installed');
    test.use(PHONE);

    let host;
    test.beforeAll(async () => (host = await start()));
    test.afterAll(() => host?.stop());

    test.describe('with JavaScript off', () => {
      test.use({ javaScriptEnabled: false });

      test('every route is a whole page at its own address', async ({ page }) => {
        for (const [route, heading] of Object.entries(ROUTES)) {
          const response = await page.goto(host.url + route.replace(/\/?$/, '/'));
          expect(response.status(), route).toBe(200);
          expect(response.request().redirectedFrom(), route).toBeNull();
          await expect(page.locator('h1')).toContainText(heading);
        }
      });
    });

    test('other spellings lead to the real address, with the query', async ({
      page,
      expectedErrors,
    }) => {
      // A static host answers with its 404 page, which then redirects.
      if (name !== 'our server') expectedErrors.push(/404/);
      for (const [typed, real] of Object.entries({
        '/Contact us': '/Contact%20Us/',
        '/about-us.': '/About%20Us/',
        '/About%2520Us/)': '/About%20Us/',
        '/training/security': '/Certifications/Security%2B/',
        '/certifications/a-plus': '/Certifications/A%2B/',
        '/Certifications/IT Fundamentals': '/Certifications/ITF%2B/',
        '/policies-and-resources': '/Policies%20%26%20Resources/',
      })) {
        await page.goto(`${host.url}${typed}?from=poster`, { waitUntil: 'commit' });
        await expect(page).toHaveURL(`${host.url}${real}?from=poster`);
      }
    });

    for (const [address, message] of Object.entries({
      '/nowhere': NOT_FOUND,
      '/About Us/nowhere/': NOT_FOUND,
      '/Certifications/Juggling+': ALMOST_READY,
      '/training/juggling/': ALMOST_READY,
    })) {
      test(`${address} is a 404 that offers a way on`, async ({ page, expectedErrors }) => {
        expectedErrors.push(/status of 404.*(nowhere|uggling)/);
        expect((await page.goto(host.url + address)).status()).toBe(404);
        await expect(page.locator('h1')).toHaveText(message, { useInnerText: true });
        await hydrate(page);
        await expect(page.locator('h1')).toHaveText(message, { useInnerText: true });
        await expect(page.locator('main').getByRole('searchbox')).toBeVisible();
        await expect(page.getByRole('link', { name: 'I want a short course' })).toBeVisible();
        await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
        // Every host shows the same two pages.
        if (name === 'our server') await expectAccessible(page);
      });
    }

    if (name !== 'a plain static host') {
      test('the security headers are sent, and an SVG file is sandboxed', async ({
        page,
        request,
      }) => {
        expect((await request.get(host.url)).headers()).toMatchObject(SECURITY_HEADERS);
        const svg = await page.goto(`${host.url}/icon.svg`);
        expect(svg.headers()).toMatchObject({
          ...SECURITY_HEADERS,
          'content-security-policy': SVG_POLICY,
        });
        expect(await page.evaluate(() => origin)).toBe('null');
      });
    }

    if (name === 'nginx') {
      test('no search or reference is logged, even where logs are on', async ({ request }) => {
        for (const path of ['/Search/?q=debt', '/documents/?reference=A-4829-1736', '/no?q=debt']) {
          await request.get(host.url + path);
        }
        expect(host.logged()).toBe('');
      });
    }

    test('search works', async ({ page }) => {
      await page.goto(`${host.url}/Search/?q=A%2B`);
      await page.locator('main ol h2').getByRole('link', { name: 'CompTIA A+' }).click();
      await expect(page.locator('h1')).toHaveText('CompTIA A+');
    });

    test('a script that is not ours is refused', async ({ page, expectedErrors }) => {
      expectedErrors.push(/Content Security Policy/);
      await page.goto(host.url);
      const title = await page.evaluate(() => {
        const script = document.createElement('script');
        script.text = 'document.title = "Changed"';
        document.body.append(script);
        return document.title;
      });
      expect(title).not.toBe('Changed');
    });
  });
}

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });

  test('our server still tells an unknown course from an unknown page', async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/404/);
    await page.goto('/Training/Juggling');
    await expect(page.locator('h1')).toHaveText(ALMOST_READY, { useInnerText: true });
    await page.goto('/Juggling');
    await expect(page.locator('h1')).toHaveText(NOT_FOUND, { useInnerText: true });
  });
});

test('a malformed address gets the ordinary error page', async ({ page, expectedErrors }) => {
  expectedErrors.push(/status of 400/);
  expect((await page.goto('/100%')).status()).toBe(400);
  await hydrate(page);
  await expect(page.locator('h1')).toHaveText(NOT_FOUND, { useInnerText: true });
});

test('the site holds the files that static hosts read', () => {
  expect(readFileSync(`${OUT_DIR}/_headers`, 'utf8')).toBe(headersFile());
  expect(existsSync(`${OUT_DIR}/.nojekyll`)).toBe(true);
});

test('our server finds the built site whole', async ({ request }) => {
  expect((await (await request.get('/healthz')).json()).status).toBe('mail-off');
});

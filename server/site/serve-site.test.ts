import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { headersFile, KEEP_FOR_GOOD, SECURITY_HEADERS, SVG_POLICY } from '@/lib/routes/headers';
import { createApp, listen } from '../app';
import { readSettings } from '../settings';
import { temporaryFolder, writeFixtureSite } from '../test-support/fixture-site';
import { closeAfterTest, health, run, startSite } from '../test-support/in-process';
import { until } from '../test-support/until';

/** Unlike fetch, this sends the path as written and leaves the body compressed. */
function get(url: string, path: string, headers = {}, method = 'GET') {
  return new Promise<{ status; headers; bytes: Buffer; text: string }>((resolve, reject) => {
    request(url, { path, headers, method, agent: false }, async (reply) => {
      const bytes = Buffer.concat(await reply.toArray());
      resolve({ status: reply.statusCode, headers: reply.headers, bytes, text: String(bytes) });
    })
      .on('error', reject)
      .end();
  });
}

describe('addresses', () => {
  test.each([
    ['/', 200, 'Home'],
    ['/Policies%20%26%20Resources/', 200, 'Policies & Resources'],
    ['/Policies%20&%20Resources/', 200, 'Policies & Resources'],
    ['/Certifications/A%2B/', 200, 'Certifications/A+'],
    ['/Certifications/A+/?from=leaflet', 200, 'Certifications/A+'],
    ['/nowhere', 404, 'Oops Page Not Found'],
    ['/documents/', 404, 'Oops Page Not Found'],
    ['/404.html', 404, 'Oops Page Not Found'],
    ['/index.html.br', 404, 'Oops Page Not Found'],
    ['//example.net', 404, 'Oops Page Not Found'],
    ['/Training/Knitting', 404, 'Almost ready: training'],
    ['/certifications/z-plus/', 404, 'Almost ready: certifications'],
  ])('%s is %i', async (path, status, title) => {
    const reply = await get((await startSite()).url, path);
    expect(reply).toMatchObject({ status, text: expect.stringContaining(`<h1>${title}</h1>`) });
    expect(reply.headers).toMatchObject({
      ...SECURITY_HEADERS,
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-cache',
    });
  });

  test.each([
    ['/About%20Us', '/About%20Us/'],
    ['/about-us', '/About%20Us/'],
    ['/About%20Us/index.html', '/About%20Us/'],
    ['/certifications/a-plus', '/Certifications/A%2B/'],
    ['/how-to-enrol?course=A%2B', '/How%20To%20Enrol/?course=A%2B'],
    ['/Old%20Title/', '/About%20Us/'],
    ['/Enquiry%20Sent', '/Enquiry%20Sent/'],
  ])('%s moves to %s', async (path, location) => {
    const reply = await get((await startSite()).url, path);
    expect(reply).toMatchObject({ status: 301, headers: { location } });
  });

  test('a picture is still found by a name that it had before', async () => {
    const location = '/pictures/open-day-0123456789ab-800.jpeg';
    const { url } = await startSite({}, writeFixtureSite({ [location.slice(1)]: 'A photo' }));
    const moved = await get(url, '/pictures/front-door-0123456789ab-800.jpeg');
    expect(moved).toMatchObject({ status: 301, headers: { location } });
    expect((await get(url, '/pictures/open-day-ba9876543210-800.jpeg')).status).toBe(404);
  });

  test('a malformed one is 400, with the ordinary error page', async () => {
    const { url } = await startSite();
    for (const path of ['/%', '/%E0%A4', '/a%00b', '/a%5Cb', '/../x', '/%2e%2e%2fx']) {
      expect(await get(url, path)).toMatchObject({
        status: 400,
        headers: SECURITY_HEADERS,
        text: expect.stringContaining('<h1>Oops Page Not Found</h1>'),
      });
    }
  });

  test('none reaches a hidden file, or one outside the folder', async () => {
    const outDir = writeFixtureSite({ '.env': 'private' });
    writeFileSync(join(outDir, '../beside.txt'), 'private');
    symlinkSync('../beside.txt', join(outDir, 'link.txt'));
    const { url } = await startSite({}, outDir);
    for (const path of [
      '/.env',
      '/link.txt',
      '/../beside.txt',
      '/documents/..%2F..%2Fbeside.txt',
    ]) {
      const { status, text } = await get(url, path);
      expect(status).toBeGreaterThanOrEqual(400);
      expect(text).not.toContain('private');
    }
  });
});

describe('files', () => {
  test('come in the best encoding that the browser takes', async () => {
    const { url } = await startSite();
    const plain = await get(url, '/');
    const br = await get(url, '/', { 'accept-encoding': 'gzip, deflate, br' });
    const gzip = await get(url, '/', { 'accept-encoding': 'gzip, br;q=0' });
    expect(brotliDecompressSync(br.bytes)).toEqual(plain.bytes);
    expect(gunzipSync(gzip.bytes)).toEqual(plain.bytes);
    expect(br.headers).toMatchObject({ 'content-encoding': 'br', vary: 'Accept-Encoding' });
    expect(new Set([plain, br, gzip].map(({ headers }) => headers.etag)).size).toBe(3);
  });

  test('are not sent again to a browser that has them, or for HEAD', async () => {
    const { url } = await startSite();
    const { headers, bytes } = await get(url, '/');
    const again = await get(url, '/', { 'if-none-match': `"other", W/${headers.etag}` });
    expect(again).toMatchObject({ status: 304, text: '' });
    expect(await get(url, '/', {}, 'HEAD')).toMatchObject({
      text: '',
      headers: { 'content-length': String(bytes.length) },
    });
  });

  test('have their own types, and hashed ones are kept for good', async () => {
    const { url } = await startSite();
    expect((await get(url, '/documents/fees.pdf')).headers['content-type']).toBe('application/pdf');
    expect((await get(url, '/_next/static/app-1.js')).headers).toMatchObject({
      'content-type': expect.stringContaining('javascript'),
      'cache-control': expect.stringContaining('immutable'),
    });
  });

  test.each([
    [{ range: 'bytes=0-3' }, 206, '%PDF'],
    [{ range: 'bytes=13-99' }, 206, '89'],
    [{ range: 'bytes=-3' }, 206, '789'],
    [{ range: 'bytes=15-' }, 416, ''],
    [{ range: 'bytes=0-3', 'if-range': '"an older file"' }, 200, '%PDF-0123456789'],
  ])('answer %j with %i', async (headers, status, text) => {
    const { url } = await startSite();
    expect(await get(url, '/documents/fees.pdf', headers)).toMatchObject({ status, text });
  });

  test('are streamed when large, with ranges too', async () => {
    const large = Buffer.alloc(3_000_000, 'abcdefg');
    const { url } = await startSite({}, writeFixtureSite({ 'documents/A+ 100%.pdf': large }));
    const path = '/documents/A%2B%20100%25.pdf';
    expect((await get(url, path)).bytes.equals(large)).toBe(true);
    expect(await get(url, path, { range: 'bytes=7-9' })).toMatchObject({
      status: 206,
      text: 'abc',
    });
  });
});

describe('a new build', () => {
  const home = async (url: string) => (await get(url, '/')).text;

  test('takes over with no gap, and an open page can still get its old script', async () => {
    const { url, outDir } = await startSite();
    const before = await home(url);
    const next = writeFixtureSite({ 'index.html': 'New' });
    rmSync(join(next, '_next'), { recursive: true });
    for (const name of readdirSync(next, { recursive: true })) {
      if (name.endsWith('.html')) writeFileSync(join(next, name), 'New');
    }
    const seen = new Set<string>();

    renameSync(outDir, `${outDir}.old`);
    await sleep(400);
    seen.add(await home(url));
    renameSync(next, outDir);
    await until(async () => seen.add(await home(url)).has('New'));

    expect([...seen]).toEqual([before, 'New']);
    expect((await get(url, '/_next/static/app-1.js')).text).toBe('start()');
  });

  test('copied in file by file is not shown until the copying ends', async () => {
    const { url, outDir } = await startSite();
    writeFileSync(join(outDir, 'site.json'), readFileSync(join(outDir, 'site.json')));
    for (let part = 0; part < 40; part++) {
      writeFileSync(join(outDir, 'index.html'), 'Half');
      expect(await home(url)).not.toBe('Half');
      await sleep(15);
    }
    writeFileSync(join(outDir, 'index.html'), 'Whole');
    await until(async () => (await home(url)) === 'Whole');
  });

  test.each([
    ['a broken site.json', (dir) => writeFileSync(join(dir, 'site.json'), '{')],
    [
      'only site.json',
      (dir) =>
        readdirSync(dir).forEach(
          (name) => name === 'site.json' || rmSync(join(dir, name), { recursive: true }),
        ),
    ],
    ['an empty page', (dir) => writeFileSync(join(dir, 'About Us/index.html'), '')],
    ['no scripts', (dir) => rmSync(join(dir, '_next'), { recursive: true })],
  ])('with %s leaves the old one in place, and raises an alarm', async (_name, spoil) => {
    const { url, outDir, dataDir } = await startSite();
    const next = writeFixtureSite({ 'index.html': 'New' });
    spoil(next);
    rmSync(outDir, { recursive: true });
    renameSync(next, outDir);
    await until(async () => (await health(url)).status === 'site-broken');
    expect(await home(url)).toContain('<h1>Home</h1>');
    expect(await run(dataDir, 'list')).toContain('Still serving the one before');
  });

  test('takes over, and ends the alarm, once its missing page arrives', async () => {
    const outDir = writeFixtureSite({
      'About Us/index.html': '',
      'index.html': 'Open /pictures/mine.jpg first',
    });
    const { url } = await startSite({}, outDir);
    expect((await health(url)).alarms[0].problem).toContain('/About Us/index.html');
    writeFileSync(join(outDir, 'About Us/index.html'), 'Here');
    await until(async () => (await health(url)).status === 'mail-off');
    expect((await get(url, '/About%20Us/')).text).toBe('Here');
  });

  test('is asked for when there is none', async () => {
    await expect(startSite({}, temporaryFolder())).rejects.toThrow('Run "npm run build" first');
  });
});

test.each([
  ['before its first request', ''],
  [
    'in the middle of a post',
    'POST / HTTP/1.1\r\nHost: a\r\nContent-Type: text/plain\r\nContent-Length: 9\r\n\r\na',
  ],
  ['after a reply', 'GET / HTTP/1.1\r\nHost: a\r\n\r\n'],
])('a connection that falls silent %s is closed', async (_when, said) => {
  const app = createApp(readSettings({}), () => {});
  app.all('/', async () => 'Hello');
  // The server's own limits, shortened. One that was not set would stay at 0, which means never.
  app.server.timeout /= 1000;
  app.server.keepAliveTimeout /= 1000;
  const { url, close } = await listen(app, '127.0.0.1', 0);
  closeAfterTest(close);
  const socket = connect(Number(new URL(url).port), '127.0.0.1').resume();
  socket.write(said);
  await once(socket, 'close');
  expect(socket.readableEnded).toBe(true);
});

test('a static host is given the same headers, in _headers', () => {
  const rules = headersFile()
    .split('\n\n')
    .map((rule) => rule.trim().split('\n  '));
  const read = ([path, ...lines]) => [
    path,
    Object.fromEntries(lines.map((line) => line.split(': '))),
  ];
  expect(Object.fromEntries(rules.map(read))).toEqual({
    '/*': SECURITY_HEADERS,
    '/*.svg': { 'content-security-policy': SVG_POLICY },
    '/_next/static/*': { 'cache-control': KEEP_FOR_GOOD },
    '/pictures/*': { 'cache-control': KEEP_FOR_GOOD },
  });
});

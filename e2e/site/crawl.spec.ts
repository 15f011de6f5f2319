import sharp from 'sharp';
import { builtFiles, builtPages, manifest, readBuilt, sitemapHrefs } from '../support/built-site';
import { expect, test } from '../support/test';

test.use({ javaScriptEnabled: false });

async function read(page, href) {
  await page.goto(href);
  return page.evaluate(() => {
    const all = (selector, attribute) =>
      [...document.querySelectorAll(selector)].map((found) =>
        attribute ? found.getAttribute(attribute) : found.textContent,
      );
    return {
      lang: document.documentElement.lang,
      title: document.title,
      h1: all('h1'),
      text: document.body.innerText,
      descriptions: all('meta[name=description]', 'content'),
      canonical: all('link[rel=canonical]', 'href'),
      noindex: all('meta[name=robots]', 'content').join().includes('noindex'),
      sharing: all('meta[property="og:image"]', 'content'),
      trail: all('nav[aria-label=Breadcrumb] li'),
      data: all('script[type="application/ld+json"]').map((json) => JSON.parse(json)),
      ids: all('[id]', 'id'),
      links: all('a[href]', 'href'),
      files: [
        ...all('img', 'src'),
        ...all('link:not([rel=canonical]):not([hreflang])', 'href'),
        ...all('source', 'srcset').flatMap((set) => set.match(/\/\S+/g)),
      ],
    };
  });
}

test('a crawl from Home reaches every listed page within three links, with nothing broken', async ({
  page,
  request,
}) => {
  const pages = new Map([['/', { depth: 0 }]]);
  const files = new Set();
  const anchors = [];
  for (const [href, entry] of pages) {
    expect((await request.get(href, { maxRedirects: 0 })).status(), href).toBe(200);
    Object.assign(entry, await read(page, href));
    entry.files.forEach((file) => files.add(file));
    for (const link of entry.links.filter((link) => /^[/#]/.test(link))) {
      const { pathname, hash } = new URL(link, page.url());
      if (!pathname.endsWith('/')) files.add(pathname);
      else if (!pages.has(pathname)) pages.set(pathname, { depth: entry.depth + 1 });
      if (hash) anchors.push([pathname, decodeURIComponent(hash.slice(1))]);
    }
  }
  expect(sitemapHrefs().filter((href) => !(pages.get(href)?.depth <= 3))).toEqual([]);
  expect(anchors.filter(([href, id]) => !pages.get(href).ids.includes(id))).toEqual([]);
  for (const file of files)
    expect((await request.get(file, { maxRedirects: 0 })).status(), file).toBe(200);
});

test('each page tells a search engine the truth about itself', async ({ page, request }) => {
  const { url, translations } = manifest();
  const pages = [];
  for (const href of builtPages()) pages.push({ href, ...(await read(page, href)) });

  const hidden = pages.filter(({ noindex }) => noindex).map(({ href }) => href);
  expect(hidden).toEqual(
    expect.arrayContaining(['/Application%20Sent/', '/Enquiry%20Sent/', '/Search/']),
  );
  expect(sitemapHrefs().sort()).toEqual(builtPages().filter((href) => !hidden.includes(href)));
  expect(readBuilt('/robots.txt')).toContain(`Sitemap: ${url}/sitemap.xml`);
  expect(new Set(pages.map(({ title }) => title)).size).toBe(pages.length);
  expect(new Set(pages.flatMap(({ descriptions }) => descriptions)).size).toBe(pages.length);

  for (const found of pages.filter(({ noindex }) => !noindex)) {
    const typed = (type) => found.data.find((thing) => thing['@type'] === type);
    expect(found).toMatchObject({
      lang: translations.find(({ code }) => found.href === `/${code}/`)?.code ?? 'en-GB',
      h1: [expect.any(String)],
      canonical: [url + found.href],
    });
    expect(typed('BreadcrumbList')?.itemListElement.map(({ name }) => name) ?? []).toEqual(
      found.trail,
    );
    if (found.href === '/')
      expect(found.text).toContain(typed('EducationalOrganization').telephone);
    if (/^\/(Training|Certifications)\/$/.test(found.href)) {
      const listed = typed('ItemList').itemListElement.map((item) => item.url.replace(url, ''));
      expect(listed.sort()).toEqual(
        sitemapHrefs()
          .filter((href) => href.startsWith(found.href) && href !== found.href)
          .sort(),
      );
    }
    if (!/^\/(Training|Certifications)\/./.test(found.href)) continue;

    const course = typed('Course');
    expect(course.name).toBe(found.h1[0]);
    expect(found.text).toContain(course.description);
    expect(found.text).toContain(course.provider.name);
    expect('offers' in course).toBe(!/Fee\s+Ask us/.test(found.text));
    expect(pages.filter(({ sharing }) => sharing[0] === found.sharing[0])).toHaveLength(1);
    const picture = await (await request.get(found.sharing[0].replace(url, ''))).body();
    expect(picture.length).toBeLessThan(100_000);
    expect(await sharp(picture).metadata()).toMatchObject({
      format: 'png',
      width: 1200,
      height: 630,
    });
  }
});

test('no two files differ only by case, and Next’s unused files are gone', () => {
  const files = builtFiles();
  expect(new Set(files.map((path) => path.toLowerCase())).size).toBe(files.length);
  expect(files.filter((path) => /\.(txt|css|map)$|Manifest|_not-found/.test(path))).toEqual([
    '/robots.txt',
  ]);
});

import fc from 'fast-check';
import { enrolHref, pageHref } from '@/lib/model/fixed-pages';
import { hrefFor, segmentFor } from './addresses';
import { resolveSpelling, spellingKey } from './spellings';

const SEEDED = { seed: 2008, numRuns: 300 };

describe('hrefs', () => {
  test.each([
    [[], '/'],
    [['Certifications', 'A+'], '/Certifications/A%2B/'],
    [['Policies & Resources'], '/Policies%20%26%20Resources/'],
    [['Training', 'Week 1: What? 50% / #1'], '/Training/Week%201%20What%2050%201/'],
    [['Training', '../Secrets.'], '/Training/Secrets/'],
  ])('%j is at %s', (titles, href) => expect(hrefFor(...titles)).toBe(href));

  test('Enrol here carries the course without losing its plus', () => {
    const url = new URL(enrolHref('A+'), 'https://example.org');
    expect([url.pathname, url.searchParams.get('course'), url.hash]).toEqual([
      pageHref('how-to-enrol'),
      'A+',
      '#apply',
    ]);
  });

  test('any title makes one folder that a browser asks for unchanged', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), (title) => {
        fc.pre(segmentFor(title) !== '');
        const href = hrefFor(title);
        expect(new URL(href, 'https://example.org').pathname).toBe(href);
        expect(decodeURIComponent(href).split('/')).toEqual(['', segmentFor(title), '']);
      }),
      SEEDED,
    );
  });
});

describe('other spellings', () => {
  const hrefs = [
    ...['/', '/Contact%20Us/', '/About%20Us/', '/Policies%20%26%20Resources/', '/Help%20(free)/'],
    ...['/Certifications/A%2B/', '/Certifications/Security%2B/', '/Certifications/Data%2B/'],
    '/Training/Data/',
  ];
  const table = Object.fromEntries(hrefs.map((href) => [spellingKey(href), href]));

  test.each([
    ['/index.html', '/'],
    ['/Contact us', '/Contact%20Us/'],
    ['/contact-us/', '/Contact%20Us/'],
    ['/Contact+Us', '/Contact%20Us/'],
    ['/CONTACT_US.html', '/Contact%20Us/'],
    ['/certifications/a-plus', '/Certifications/A%2B/'],
    ['/Certifications/A+', '/Certifications/A%2B/'],
    ['/policies-and-resources', '/Policies%20%26%20Resources/'],
    ['/Policies+&+Resources', '/Policies%20%26%20Resources/'],
    ['/about-us.', '/About%20Us/'],
    ['/About%20Us/)', '/About%20Us/'],
    ['/about-us.html%3E,', '/About%20Us/'],
    ['/About%20Us/%E2%80%8E', '/About%20Us/'],
    ['/.', '/'],
    ['/Help%20(free', '/Help%20(free)/'],
    ['/About%2520Us/', '/About%20Us/'],
    ['/Certifications/A%25252B/).', '/Certifications/A%2B/'],
    ['/Certifications/A+.', '/Certifications/A%2B/'],
    ['/certifications/security', '/Certifications/Security%2B/'],
    ['/training/a-plus', '/Certifications/A%2B/'],
    ['/training/security', '/Certifications/Security%2B/'],
    ['/security-plus', '/Certifications/Security%2B/'],
    ['/training/data', '/Training/Data/'],
  ])('%s means %s', (path, href) => expect(resolveSpelling(path, table)).toBe(href));

  test.each([
    '/contact',
    '/security',
    '/Certifications/B+',
    '/%E0%A4%A',
    '/constructor',
    '__proto__',
  ])('%s means no page', (path) => expect(resolveSpelling(path, table)).toBeUndefined());

  test.each(['/about-us.', '/About%2520Us/', '/certifications/security', '/training/a-plus'])(
    '%s is not good enough for an editor’s link',
    (path) => expect(table[spellingKey(path)]).toBeUndefined(),
  );

  test('letter case and hyphens never matter', () => {
    fc.assert(
      fc.property(
        fc.array(fc.stringMatching(/^[A-Za-z0-9]{1,8}\+?$/), { minLength: 1 }),
        (words) => {
          expect(spellingKey(`/${words.join('-').toUpperCase()}`)).toBe(
            spellingKey(hrefFor(words.join(' '))),
          );
        },
      ),
      SEEDED,
    );
  });
});

import fc from 'fast-check';
import { locationOf, LOCATIONS } from '@/lib/model/locations';
import { examineContent } from '../load';
import { attempt } from '../problems';
import { contentWith, folderWith, only, problemsWith, site } from '../test-support/folder';
import { KINDS, kindsFor } from './all';

test('every location has a kind', () => {
  expect(new Set(KINDS.map(({ location }) => location))).toEqual(new Set(LOCATIONS));
});

test('the loader reads a path as the kind that the guards take it for', () => {
  const names = [...LOCATIONS, 'a.md', 'readme.md', 'a.md.md', 'a.png', 'a.pdf', 'old'];
  const name = fc.mixedCase(fc.constantFrom(...names));
  const paths = fc.array(name, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
  const agrees = (path) =>
    expect(attempt(() => kindsFor({ path, stamp: 'read' }))?.[0]?.location).toBe(locationOf(path));
  fc.assert(fc.property(paths, agrees), { seed: 1, numRuns: 1000 });
});

test.each([
  ['SITE.MD/a.md', 'site.md'],
  ['Site.md', 'site.md'],
  ['Messages.MD/messages.md', 'messages.md'],
  ['FORM-OPTIONS.md/b.md', 'form-options.md'],
])('%s fails the check as a second %s', async (path, location) => {
  expect(await problemsWith({ [path]: site() })).toEqual(only(`${path}:1`, `second ${location}`));
});

test('a second site file is not used even for a preview', async () => {
  const second = site({ receiver_url: 'https://elsewhere.example' });
  const { content } = await examineContent(folderWith({ 'SITE.MD/a.md': second }));
  expect(JSON.stringify(content.forms)).not.toContain('elsewhere');
});

test('the only site file may have any letter case', async () => {
  const content = await contentWith({ 'site.md': null, 'SITE.md': site({ name: 'Capitals' }) });
  expect(content.site.name).toBe('Capitals');
});

import { knownLanguage } from './languages';

test.each([
  ['Arabic', ['arabic', ' ARABIC. ', 'عربي', 'عربی', 'العربية', 'اللغة العربية', '\u200Fعربى']],
  ['Urdu', ['اردو', 'urdu language']],
  ['Romanian', ['română', 'Limba romana']],
  ['Polish', ['polski', 'język polski']],
  ['Somali', ['Soomaali', 'Af Soomaali']],
  ['Persian', ['Farsi', 'فارسی']],
  ['Bangla', ['Bengali', 'বাংলা']],
])('%s is known by its other names', (name, typed) => {
  expect(typed.map(knownLanguage)).toEqual(typed.map(() => name));
});

test('other words are no language', () => {
  for (const typed of ['', '?', 'Amina Khan', 'my sister will help'])
    expect(knownLanguage(typed)).toBeUndefined();
});

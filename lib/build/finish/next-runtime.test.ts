import { withoutNextRuntime } from './next-runtime';

const PARTS = {
  preload: '<link rel="preload" as="script" href="/_next/static/chunks/a.js"/>',
  scripts:
    '<script src="/_next/static/chunks/a.js" async=""></script><script src="/_next/static/chunks/old.js" noModule=""></script>',
  page: '<script>ours()</script><p>self.__next_f is only words here</p>',
  data: '<script>(self.__next_f=self.__next_f||[]).push([0])</script><script>self.__next_f.push([1,"$&"])</script>',
};
const page = (changes = {}) => Object.values({ ...PARTS, ...changes }).join('');

test('leaves the page and its own scripts', () => {
  expect(withoutNextRuntime(page())).toBe(PARTS.page);
});

test.each([
  ['a script is left', { preload: '<script type="module" src="/_next/b.js"></script>' }],
  ['a script is left', { preload: '<link rel="modulepreload" href="/_next/b.js"/>' }],
  ['needs a script to appear', { page: '<template id="B:0"></template>' }],
])('fails loudly when Next changes: %s', (words, changes) => {
  expect(() => withoutNextRuntime(page(changes))).toThrow(new RegExp(`changed shape: .*${words}`));
});

import { deferRuntime } from './defer-runtime';

const PARTS = {
  preload: '<link rel="preload" as="script" href="/_next/static/chunks/a.js"/>',
  scripts:
    '<script src="/_next/static/chunks/a.js" async=""></script><script src="/_next/static/chunks/old.js" noModule=""></script>',
  page: '<script>ours()</script><p>self.__next_f is only words here</p>',
  data: '<script>(self.__next_f=self.__next_f||[]).push([0])</script><script>self.__next_f.push([1,"$&"])</script>',
};
const page = (changes = {}) => Object.values({ ...PARTS, ...changes }).join('');

test('leaves the page and its own scripts, and lists the framework in the data', () => {
  const { html, payload } = deferRuntime(page());
  expect(html).toBe(PARTS.page);
  const self = {};
  new Function('self', payload.text)(self);
  expect(self.__next_f).toEqual([[0], [1, '$&']]);
  expect(self.__framework).toEqual(['/_next/static/chunks/a.js']);
});

test('styles that the page already has become spaces, byte for byte', () => {
  const css = 'p:after{content:"£"}';
  const data = `${PARTS.data.replace('$&', '2:T15,')}<script>self.__next_f.push([1,${JSON.stringify(css)}])</script>`;
  const { payload } = deferRuntime(
    page({ page: `<style data-precedence="next">${css}</style>`, data }),
  );
  const self = {};
  new Function('self', payload.text)(self);
  expect(self.__next_f.at(-1)).toEqual([1, ' '.repeat(css.length + 1)]);
});

test('the data’s name changes with its content', () => {
  const other = page({ data: PARTS.data.replace('[1,', '[2,') });
  expect(deferRuntime(other).payload.href).not.toBe(deferRuntime(page()).payload.href);
});

test.each([
  ['has no /_next scripts', { scripts: '' }],
  ['has no inline React data', { data: '' }],
  ['a script is left', { preload: '<script type="module" src="/_next/b.js"></script>' }],
  ['a script is left', { preload: '<link rel="modulepreload" href="/_next/b.js"/>' }],
  ['needs a script to appear', { page: '<template id="B:0"></template>' }],
  ['does not repeat the styles', { page: '<style data-precedence="next">p{top:0}</style>' }],
  [
    'do not follow their length',
    { page: '<style data-precedence="next">p{}</style>', data: PARTS.data.replace('$&', 'p{}') },
  ],
])('fails loudly when Next changes: %s', (words, changes) => {
  expect(() => deferRuntime(page(changes))).toThrow(new RegExp(`changed shape: .*${words}`));
});

import { withOwnStyles } from './page-styles';

function stylesOf(css: string, body = '<p class="a_here">') {
  const head = '<style data-precedence="next">';
  return withOwnStyles(`${head}${css}</style>${body}`).slice(head.length).split('</style>')[0];
}

test.each([
  ['.a_here{top:0}.b_gone{top:1px}.button{top:2px}', '.a_here{top:0}.button{top:2px}'],
  ['.b_gone p,.a_here p{top:0}', '.a_here p{top:0}'],
  ['@media print{.b_gone{top:0}}p{top:0}', 'p{top:0}'],
  ['.a_here:not(.b_gone){top:0}', '.a_here:not(.b_gone){top:0}'],
  ['.a_here td,.a_here p{top:0}.a_here li[dir]{top:0}', '.a_here p{top:0}'],
  ['[data-subject=office\\ skills]{top:0}[hidden]{top:0}', '[hidden]{top:0}'],
  [':root{--a:red;--b:var(--a);--c:1px}p{top:var(--c)}', ':root{--c:1px}p{top:var(--c)}'],
  ['.form-error{top:0}p{top:0}', 'p{top:0}'],
  [
    'p{margin-block:calc(1px + var(--a)) 0}',
    'p{margin-block-start:calc(1px + var(--a));margin-block-end:0}',
  ],
  [
    'p{gap:1px 2px;display:flex}',
    'p{gap:1px 2px;display:flex}@supports not (inset:0){p>*{margin-inline-end:2px}}',
  ],
  ['p{gap:1px;display:grid}', 'p{gap:1px;display:grid}'],
])('%s becomes %s', (css, expected) => {
  expect(stylesOf(css)).toBe(expected);
});

test('a page keeps the styles of its own tables and tints', () => {
  const css = 'td{top:0}[data-subject=office\\ skills]{top:0}';
  expect(stylesOf(css, '<main data-subject="office skills"><td>')).toBe(css);
});

test('what a script or the server may add keeps its styles', () => {
  const css = '.form-error{top:0}.b_later{top:0}';
  expect(stylesOf(css, '<template data-slot="form"></template><script>"b_later"</script>')).toBe(
    css,
  );
});

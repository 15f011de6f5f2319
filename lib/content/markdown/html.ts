/** Renders resolved Markdown as sanitised HTML. */
import type { Element, Properties } from 'hast';
import type { Schema } from 'hast-util-sanitize';
import type { Image, Root, RootContent, Table, TableRow } from 'mdast';
import { remark } from 'remark';
import remarkHtml, { type Options } from 'remark-html';
import type { Html, Picture } from '@/lib/model/entries';
import { markDirections, type Foreign } from './direction';

declare module 'mdast' {
  interface ImageData {
    picture?: Picture;
  }
  interface RootData {
    foreign?: Foreign;
  }
}

type State = Parameters<NonNullable<NonNullable<Options['handlers']>['table']>>[0];

type Children = Element['children'];

const HEADINGS = ['h2', 'h3', 'h4', 'h5', 'h6'];
/** The width of a column of text. */
const SIZES = '(min-width: 48em) 42rem, 92vw';

const ALLOWED: Schema = {
  tagNames: [
    ...HEADINGS,
    'p',
    'a',
    'strong',
    'em',
    'del',
    'br',
    'hr',
    'ul',
    'ol',
    'li',
    'blockquote',
    'pre',
    'code',
    'div',
    'table',
    'thead',
    'tbody',
    'tr',
    'th',
    'td',
    'picture',
    'source',
    'img',
    'bdi',
  ],
  attributes: {
    ...Object.fromEntries(HEADINGS.map((name) => [name, ['id']])),
    '*': ['dir', 'lang', 'translate'],
    a: ['href', 'title'],
    ol: ['start'],
    div: [['className', 'table-scroll'], 'tabIndex', 'role', 'ariaLabel'],
    li: ['value'],
    th: ['scope', 'dataAlign'],
    td: ['dataAlign'],
    source: ['type', 'srcSet', 'sizes'],
    img: ['src', 'alt', 'title', 'width', 'height', 'loading'],
  },
  protocols: { href: ['http', 'https', 'mailto', 'tel', 'sms'], src: ['https'] },
  // Ids are made from headings by the outline, which keeps them apart from the layout's own.
  clobber: [],
};

function element(tagName: string, properties: Properties, children: Children = []): Element {
  return { type: 'element', tagName, properties, children };
}

function image(_state: State, { data, title: typed }: Image): Element | undefined {
  if (!data?.picture) return undefined;
  const { src, alt, width, height, sources } = data.picture;
  const title = typed ?? undefined;
  const img = element('img', { src, alt, title, width, height, loading: 'lazy' });
  const formats = sources.map(({ type, srcset }) =>
    element('source', { type, srcSet: srcset, sizes: SIZES }),
  );
  return formats.length > 0 ? element('picture', {}, [...formats, img]) : img;
}

/** A wide table scrolls inside its own box, which a keyboard must be able to reach. */
function table(state: State, { children: [header, ...rows], align }: Table): Element {
  const row = ({ children: cells }: TableRow, tag: string, properties: Properties): Element => {
    const inside = header!.children.map((_, at) => (cells[at] ? state.all(cells[at]) : []));
    return element(
      'tr',
      {},
      inside.map((children, at) => {
        const dataAlign = align?.[at] === 'left' ? undefined : align?.[at];
        return element(tag, { ...properties, dataAlign }, children);
      }),
    );
  };
  const body = rows.map((cells) => row(cells, 'td', {}));
  const parts = [element('thead', {}, [row(header!, 'th', { scope: 'col' })])];
  if (body.length > 0) parts.push(element('tbody', {}, body));
  const box = { className: ['table-scroll'], tabIndex: 0, role: 'group', ariaLabel: 'Table' };
  return element('div', box, [element('table', {}, parts)]);
}

function root(state: State, node: Root): Children {
  return markDirections(state.wrap(state.all(node)), node.data?.foreign);
}

const renderer = remark()
  .use(remarkHtml, {
    sanitize: ALLOWED,
    handlers: { image, table, root },
    characterReferences: { useNamedReferences: true },
  })
  .freeze();

/** All of a node that its HTML depends on, which is all but its place in the file. */
function keyOf(node: RootContent): string {
  if (node.type === 'text') return JSON.stringify(node.value);
  const inside = 'children' in node ? node.children.map(keyOf).join() : '';
  return `${JSON.stringify({ ...node, position: undefined, children: undefined })}[${inside}]`;
}

/** The office checks everything at each keystroke, when nearly all of it is as it was. */
let rendered = { html: new Map<string, Html>(), characters: 0 };
const MOST_CHARACTERS_KEPT = 20_000_000;

export function toHtml(children: RootContent[], foreign?: Foreign): Html {
  if (children.length === 0) return '';
  const key = [foreign?.dir, foreign?.english, ...children.map(keyOf)].join();
  const known = rendered.html.get(key);
  if (known !== undefined) return known;

  const html = renderer.stringify({ type: 'root', children, data: { foreign } }).trim();
  if (rendered.characters > MOST_CHARACTERS_KEPT) rendered = { html: new Map(), characters: 0 };
  rendered.html.set(key, html);
  rendered.characters += key.length + html.length;
  return html;
}

/** As `toHtml`, but a lone paragraph loses its `<p>`, to sit inside a line of the layout. */
export function toInlineHtml(nodes: RootContent[]): Html {
  const html = toHtml(nodes);
  const isLine = nodes.length === 1 && nodes[0]!.type === 'paragraph';
  // One that has its own direction needs its element.
  return isLine && html.startsWith('<p>') ? html.slice('<p>'.length, -'</p>'.length) : html;
}

/** Turns what Word, Word online or Google Docs puts on the clipboard into the site's Markdown. */
import { fromDom } from 'hast-util-from-dom';
import { toMdast } from 'hast-util-to-mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';

export interface Pasted {
  markdown: string;
  /** What was left out or needs a look, in sentences for staff. */
  notes: string[];
}

const HEADINGS = 'h1, h2, h3, h4, h5, h6';
/** If the HTML has none of these, the plain text on the clipboard says it all, and may be Markdown already. */
const STRUCTURE = `${HEADINGS}, li, table, a[href], strong, em, p + p`;

/** The office's security policy would refuse each style, even in a document that is never shown. */
function parse(html: string): HTMLElement {
  const inert = html
    .replace(/<(style|xml)\b.*?<\/\1>/gis, '')
    .replace(/<\w[^>]*>/g, (tag) => tag.replace(/\sstyle=/i, ' data-style='));
  return new DOMParser().parseFromString(inert, 'text/html').body;
}

function styleOf(element: Element): string {
  return element.getAttribute('data-style')?.replace(/\s/g, '') ?? '';
}

function retag(element: Element, tag: string): Element {
  const replacement = element.ownerDocument.createElement(tag);
  replacement.append(...element.childNodes);
  element.replaceWith(replacement);
  return replacement;
}

function unwrap(element: Element): void {
  element.replaceWith(...element.childNodes);
}

function markEmphasis(body: Element): void {
  for (const element of body.querySelectorAll('b, strong, i, em, u, span')) {
    const style = styleOf(element);
    const tag = element.localName;
    const weight = /(?:^|;)font-weight:(\w+)/.exec(style)?.[1];
    const isBold = weight ? /bold|[6-9]00/.test(weight) : /^(b|strong)$/.test(tag);
    const isSlanted = /(^|;)font-style:italic/.test(style) || /^(i|em)$/.test(tag);
    const wanted = isBold ? 'strong' : 'em';
    const isPlain =
      !element.textContent!.trim() || element.parentElement!.closest(`${HEADINGS}, ${wanted}`);
    if (!isPlain && (isBold || isSlanted)) retag(element, wanted);
    else unwrap(element);
  }
  // Word splits a run wherever it was edited, and "**a****b**" is not bold.
  for (const element of body.querySelectorAll('strong, em')) {
    const before = element.previousSibling;
    if (before?.nodeName !== element.nodeName) continue;
    (before as Element).append(...element.childNodes);
    element.remove();
  }
  // Spaces move outside the marks, since "**a **" is not bold.
  for (const element of body.querySelectorAll('strong, em')) {
    element.normalize();
    const first = element.firstChild as Text;
    const last = element.lastChild as Text;
    if (/^\s/.test(first.data ?? '')) element.before(' ');
    if (/\s$/.test(last.data ?? '')) element.after(' ');
    if (first.data) first.data = first.data.trimStart();
    if (last.data) last.data = last.data.trimEnd();
  }
}

/** Word writes a list as paragraphs, and Word online as a list for each item. Both give a level. */
function listItemOf(element: Element): { level: number; marker: string } | undefined {
  const online = element.getAttribute('data-aria-level');
  const list = element.parentElement!;
  if (online) {
    return {
      level: Number(online),
      marker: list.localName === 'ol' ? `${list.getAttribute('start') ?? 1}.` : '',
    };
  }
  const level = /mso-list:l\d+level(\d)/.exec(styleOf(element))?.[1];
  const marker = [...element.querySelectorAll('span')].find((span) =>
    /mso-list:ignore/i.test(styleOf(span)),
  );
  if (!level || !marker) return undefined;
  marker.remove();
  return { level: Number(level), marker: marker.textContent!.trim() };
}

function rebuildLists(body: Element): void {
  for (const wrapper of body.querySelectorAll('div.ListContainerWrapper, div.OutlineElement'))
    unwrap(wrapper);
  let open: Element[] = [];
  for (const element of body.querySelectorAll('p, li[data-aria-level]')) {
    const item = listItemOf(element);
    if (!item) continue;
    const block = element.localName === 'li' ? element.parentElement! : element;
    if (block.previousElementSibling !== open[0]) open = [];
    const tag = /^\(?\w+[.)]/.test(item.marker) ? 'ol' : 'ul';
    open = open.slice(0, item.level);
    if (open.length === item.level && open.at(-1)!.localName !== tag) open.pop();
    if (open.length < item.level) {
      const list = body.ownerDocument.createElement(tag);
      if (/^\d+[.)]$/.test(item.marker)) list.setAttribute('start', item.marker.slice(0, -1));
      if (open.length > 0) open.at(-1)!.lastElementChild!.append(list);
      else block.before(list);
      open.push(list);
    }
    open.at(-1)!.append(retag(element, 'li'));
    if (block.childElementCount === 0) block.remove();
  }
  for (const paragraph of body.querySelectorAll('li > p:only-of-type')) unwrap(paragraph);
  // Google Docs puts a list inside a list, and not inside its item.
  for (const list of body.querySelectorAll('li + ul, li + ol'))
    list.previousElementSibling!.append(list);
}

/** A page's title is its only top heading, so the largest pasted one becomes `##`. */
function fitHeadings(body: Element, allowed?: string[]): void {
  for (const element of body.querySelectorAll('[role="heading"], .MsoTitle')) {
    retag(element, `h${Math.min(6, Number(element.getAttribute('aria-level') ?? 1))}`);
  }
  const headings = [...body.querySelectorAll(HEADINGS)];
  const isSection = ({ textContent }: Element): boolean =>
    Boolean(
      allowed?.some(
        (each) => each.toLowerCase() === textContent!.replace(/\s+/g, ' ').trim().toLowerCase(),
      ),
    );
  const levels = [
    ...new Set(headings.filter((each) => !isSection(each)).map(({ localName }) => localName)),
  ].sort();
  for (const heading of headings) {
    const depth = isSection(heading) ? 2 : (allowed ? 3 : 2) + levels.indexOf(heading.localName);
    retag(heading, `h${Math.min(6, depth)}`);
  }
}

/** Gives undefined if the plain text should be pasted. `headings` are the only `##` that the file can have. */
export function fromPastedHtml(html: string, headings?: string[]): Pasted | undefined {
  const body = parse(html.replace(/&nbsp;|\u00A0/g, ' '));
  const hadPictures = body.querySelector('img') !== null;
  const comments = body.ownerDocument.createNodeIterator(body, NodeFilter.SHOW_COMMENT);
  for (let comment; (comment = comments.nextNode());) (comment as Comment).remove();
  for (const element of body.querySelectorAll('img, svg, script, del, hr')) element.remove();

  rebuildLists(body);
  for (const empty of body.querySelectorAll(`p, ${HEADINGS}`))
    if (!empty.textContent!.trim()) empty.remove();
  fitHeadings(body, headings);
  markEmphasis(body);
  for (const link of body.querySelectorAll('a')) {
    link.removeAttribute('title');
    if (!/^(https?|mailto|tel):/i.test(link.getAttribute('href') ?? '')) unwrap(link);
  }
  // A cell holds one line, and a table starts with its headings.
  for (const paragraph of body.querySelectorAll('td p, th p'))
    paragraph.replaceWith(...paragraph.childNodes, ' ');
  for (const table of body.querySelectorAll('table')) {
    for (const cell of [...(table.rows[0]?.cells ?? [])]) retag(cell, 'th');
  }
  if (!body.querySelector(STRUCTURE)) return undefined;

  const markdown = toMarkdown(toMdast(fromDom(body)), {
    bullet: '-',
    emphasis: '_',
    resourceLink: true,
    extensions: [gfmToMarkdown()],
    // There are no blank lines between a list's items, or before a list inside one.
    join: [
      (_left, right, parent) =>
        parent.type === 'list' || (parent.type === 'listItem' && right.type === 'list')
          ? 0
          : undefined,
    ],
    handlers: { break: () => '<br>' },
  });
  const notes = hadPictures
    ? ['Its pictures were left out. Add each with the Picture button.']
    : [];
  return { markdown: markdown.trim(), notes };
}

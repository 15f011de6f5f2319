import type { PhrasingContent } from 'mdast';
import {
  box,
  PAGE,
  TEXT_WIDTH,
  type Jpeg,
  type Sheet,
  type PdfText,
  type Strip,
  type Tag,
} from '../marks';
import { layoutBlocks, layoutPanel, layoutParagraph } from './blocks';
import { addMargins } from './margins';
import { link, text } from './pieces';
import { gap, paginate, restyle, type Frame } from './strips';

function absoluteUrl(href: string, { site, href: ownHref }: PdfText): string {
  const address = /^\/(?!\/)/.test(href) ? site.url + href : href;
  // Parsing also encodes it: a PDF's addresses must be plain ASCII.
  return URL.parse(address, site.url + ownHref)?.href ?? encodeURI(address);
}

function opening({ title, summary, notice, draft }: PdfText, frame: Frame): Strip[] {
  const heading = restyle(frame, { size: 30, weight: 800 });
  const lead = restyle(frame, { size: 14, colour: 'ink-soft' });
  const strips = [
    ...layoutParagraph([text(title)], heading, 'H1'),
    gap(8),
    ...layoutParagraph([text(summary)], lead),
  ];
  if (!notice) return strips;
  const colours = draft ? { ground: 'caution', bar: 'action' } : { ground: 'tint', bar: 'link' };
  const panel = layoutPanel(frame, colours, (inner) => layoutParagraph([text(notice)], inner));
  return [...strips, gap(16), ...panel];
}

/** Screen readers skip the head and foot of each page, so the charity's details are here too. */
function closing({ site, href }: PdfText, frame: Frame): Strip[] {
  const small = restyle(frame, { size: 10.5 });
  const lines: PhrasingContent[][] = [
    [
      { type: 'strong', children: [text(site.name)] },
      text(`, registered charity number ${site.charity_number}`),
    ],
    [
      text('Phone '),
      link(site.phone_href, site.phone),
      text(' or email '),
      link(`mailto:${site.email}`, site.email),
    ],
    // The address is spelt out for whoever has only a printed copy.
    [text('The latest version is on our website: '), link(href, new URL(site.url).host)],
  ];
  const rule = { height: 12, marks: [box(frame.x, 0, 36, 3, 'action')] };
  return [rule, ...lines.flatMap((line) => layoutParagraph(line, small))];
}

export function layoutDocument(
  document: PdfText,
  pictures: Map<string, Jpeg>,
): { pages: Sheet[]; root: Tag } {
  const root: Tag = { kind: 'tag', type: 'Document', children: [] };
  const frame: Frame = {
    x: PAGE.side,
    width: TEXT_WIDTH,
    // 12 points is the least that clear-print guidance allows.
    style: { size: 12, weight: 400, colour: 'ink' },
    parent: root,
    listDepth: 0,
    absoluteUrl: (href) => absoluteUrl(href, document),
    pictures,
  };
  const top = opening(document, frame);
  const body = layoutBlocks(document.tree.children, frame);
  const strips = [...top, gap(22), ...body, gap(22), ...closing(document, frame)];
  return { root, pages: addMargins(document, paginate(strips)) };
}

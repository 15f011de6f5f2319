import type { Definition, PhrasingContent } from 'mdast';
import { PAGE, TEXT_WIDTH, type PdfText, type Strip, type Tag } from '../marks';
import { link, text } from '../nodes';
import type { Jpeg } from '../pictures';
import { layoutBlocks, layoutPanel, layoutParagraph } from './blocks';
import { restyle, type Frame } from './frame';
import { box, gap, keepTogether } from './strips';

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
  return keepTogether([rule, ...lines.flatMap((line) => layoutParagraph(line, small))]);
}

export function layoutDocument(
  document: PdfText,
  definitions: Map<string, Definition>,
  pictures: Map<string, Jpeg>,
): { strips: Strip[]; root: Tag } {
  const root: Tag = { kind: 'tag', type: 'Document', children: [] };
  const frame: Frame = {
    x: PAGE.side,
    width: TEXT_WIDTH,
    // 12 points is the least that clear-print guidance allows.
    style: { size: 12, weight: 400, colour: 'ink' },
    parent: root,
    listDepth: 0,
    shared: {
      absoluteUrl: (href) => absoluteUrl(href, document),
      definitions,
      pictures,
      headingDepths: [],
    },
  };
  const top = opening(document, frame);
  const body = layoutBlocks(document.tree.children, frame);
  // The closing lines never have a page to themselves.
  const ending = body.splice(-1).map((strip) => ({ ...strip, keepWithNext: true }));
  return {
    root,
    strips: [...top, gap(22), ...body, ...ending, gap(22), ...closing(document, frame)],
  };
}

/** Reads a file's body in the shapes that layouts need, and reports whatever would not be shown. */
import type { Heading, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Item, Link, Section } from '@/lib/model/entries';
import type { Html } from '@/lib/model/html';
import type { Context } from '../context';
import type { Document } from '../documents';
import { quote } from '../wording';
import { toHtml, toInlineHtml } from './html';
import { lineOf, wordsOf } from './nodes';
import { idFor, splitAt, type Part } from './outline';
import { resolve } from './resolve';

function findIn(nodes: RootContent[], types: string[]): RootContent | undefined {
  let found: RootContent | undefined;
  visit({ type: 'root', children: nodes }, (node) => {
    if (types.includes(node.type)) found ??= node as RootContent;
  });
  return found;
}

export class Body {
  constructor(
    readonly document: Document,
    private readonly context: Context,
  ) {}

  /** What is under a `##` heading that the layout asks for. */
  under(name: string): RootContent[] {
    return this.document.outline.named.get(name)?.nodes ?? [];
  }

  resolve(nodes: RootContent[]): RootContent[] {
    return resolve(nodes, this.document, this.context);
  }

  html(nodes: RootContent[]): Html {
    return toHtml(this.resolve(nodes));
  }

  inlineHtml(nodes: RootContent[]): Html {
    return toInlineHtml(this.resolve(nodes));
  }

  /** For the places that show text alone. */
  words(nodes: RootContent[]): string {
    const lost = findIn(nodes, ['link', 'image', 'table']);
    // An address that is typed out in full loses nothing by being plain text.
    if (lost && !(lost.type === 'link' && lost.url.endsWith(wordsOf(lost)))) {
      const what = lost.type === 'image' ? 'picture' : lost.type;
      this.document.report(lineOf(lost), `Only words are shown here. Take out the ${what}.`);
    }
    return wordsOf(this.resolve(nodes));
  }

  /** What each bullet holds. `where` names the place, for the editor. */
  bullets(nodes: RootContent[], where: string): RootContent[][] {
    return nodes.flatMap((node) => {
      if (node.type === 'list') return node.children.map(({ children }) => children);
      const advice = `Start ${quote(wordsOf(node))} with "- ", or move it.`;
      this.document.report(lineOf(node), `Only bullets are shown under ${quote(where)}. ${advice}`);
      return [];
    });
  }

  /** The `###` parts of a section that has no place for anything else. */
  parts(name: string): Part[] {
    const [[stray], parts] = splitAt(3, this.under(name));
    if (stray) {
      const advice = 'Put a ### heading above this text, or move it.';
      this.document.report(lineOf(stray), `"${name}" must start with a ### heading. ${advice}`);
    }
    return parts;
  }

  item({ heading, nodes }: Part): Item {
    const text = this.html(nodes);
    const [only, ...rest] = heading.children;
    if (only?.type !== 'link' || rest.length > 0) return { heading: this.words([heading]), text };
    const [link] = this.resolve([only]);
    const href = link?.type === 'link' ? link.url : undefined;
    return { heading: this.words(only.children), text, href };
  }

  items(name: string): Item[] {
    return this.parts(name).map((part) => this.item(part));
  }

  section(name: string, shape: string): Section {
    const heading = this.document.outline.named.get(name)?.heading;
    const nodes = this.under(name);
    const [text, parts] = shape === 'cards' ? splitAt(3, nodes) : [nodes, []];
    return {
      heading: heading ? this.words([heading]) : name,
      id: idFor(name),
      text: this.html(text),
      items: parts.map((part) => this.item(part)),
    };
  }

  /** The `##` sections that no layout asks for, as links to them. */
  contents(): Link[] {
    const { others, ids } = this.document.outline;
    return others.map(({ heading }) => ({
      label: wordsOf(this.resolve([heading])),
      href: `#${ids.get(heading)}`,
    }));
  }

  /** For text that is shown inside another page, whose own headings it would disturb. */
  refuseHeadings(nodes: RootContent[]): void {
    const heading = findIn(nodes, ['heading']) as Heading | undefined;
    if (!heading) return;
    const advice = `Make ${quote(wordsOf(heading))} an ordinary sentence.`;
    this.document.report(lineOf(heading), `This text cannot have headings. ${advice}`);
  }

  /** Reports a file that has fields and nothing else. */
  needText(): void {
    const { tree, unfinished, report } = this.document;
    if (unfinished || tree.children.length > 0) return;
    report(1, 'This file has no text. Write some below the second --- line, or add "draft: yes".');
  }
}

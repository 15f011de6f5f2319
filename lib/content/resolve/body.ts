/** Reads a file's body in the shapes that layouts need, and reports whatever would not be shown. */
import type { Heading, Image, Link as LinkNode, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { whileClosed } from '@/lib/model/closures';
import type { Content } from '@/lib/model/content';
import type { Day } from '@/lib/model/dates';
import { fileSize, type Html, type Item, type Link, type Section } from '@/lib/model/entries';
import { fileHref } from '@/lib/routes/addresses';
import { linkEmergencyNumber } from '../markdown/emergency-number';
import { toHtml, toInlineHtml } from '../markdown/html';
import { lineOf, wordsOf } from '../markdown/nodes';
import { idFor, splitAt, type Part } from '../markdown/outline';
import { fillPlaceholders, type Placeholders } from '../markdown/placeholders';
import { attempt, quote, type Problem } from '../problems';
import { unprintable } from '../read/field-types';
import { findPdf, plainName, type DiskFile } from '../read/files';
import { either, otherFile, say, setField } from '../wording';
import type { ContentFile } from './content-file';
import { Directory } from './directory';
import { resolveLink, type Target } from './links';
import { PictureLibrary } from './pictures';

/** What one file may need to know about the others. */
export interface Context {
  files: ContentFile[];
  directory: Directory;
  pictures: PictureLibrary;
  illustrations: Content['illustrations'];
  placeholders: Placeholders;
  pdfs: DiskFile[];
  /** The PDFs to publish. This is filled as links to them are found. */
  uploads: Content['uploads'];
  /** Set while the office is closed. */
  reopens?: Day;
  /** As `Day.iso`. */
  today: string;
  /** These are worth telling the editor, but do not stop a build. */
  notes: Problem[];
}

/** A link to a PDF in the content folder, such as an annual report, publishes that PDF. */
function uploadedPdf(
  typed: string,
  from: ContentFile,
  { pdfs, uploads }: Context,
): Target | undefined {
  if (!/^(?!\/|www\.|\w+:|[\w-]+(\.\w+)+\/).+\.pdf$/i.test(typed)) return undefined;
  const { path, absolute, size } = findPdf(typed, from.source, pdfs);
  const name = `file-${plainName(path.slice(0, -'.pdf'.length))}.pdf`;
  if (!from.hidden) uploads[name] = absolute;
  return { href: fileHref(name), needs: [], size };
}

/** Fills placeholders, and finds what links and pictures point at. The nodes given are not altered. */
function resolveNodes(nodes: RootContent[], file: ContentFile, context: Context): RootContent[] {
  const { report } = file;
  const promises = file.kind.promisesReplies?.(file) ?? 'never';

  function filled(value: string, { position }: LinkNode | Image): string {
    return wordsOf(
      fillPlaceholders({ type: 'text', value, position }, context.placeholders, false, report),
    );
  }

  function link(node: LinkNode): RootContent[] {
    const children = within(node.children, false) as LinkNode['children'];
    const line = lineOf(node);
    const typed = filled(node.url, node);
    const find = (): Target =>
      uploadedPdf(typed, file, context) ?? resolveLink(typed, file, context.directory);
    const target = attempt(find, (message) => report(line, message));
    if (target?.size) children.push({ type: 'text', value: ` (PDF, ${fileSize(target.size)})` });
    const draft = !file.hidden && target?.needs.find(({ hidden }) => hidden);
    if (draft) {
      const message = say`This link is shown as plain words while ${otherFile(draft.shownPath)} is ${draft.hidden!}.`;
      context.notes.push({ file: file.shownPath, line, field: file.fieldAt(line), message });
    }
    return target && !draft ? [{ ...node, url: target.href, children }] : children;
  }

  function image(node: Image): RootContent[] {
    const alt = filled(node.alt ?? '', node);
    const picture = attempt(
      () => context.pictures.named(node.url, alt, file, 'between the square brackets'),
      (message) => report(lineOf(node), message),
    );
    return picture ? [{ ...node, url: picture.original, alt, data: { picture } }] : [];
  }

  function within(siblings: RootContent[], linked: boolean, around = ''): RootContent[] {
    return siblings.flatMap((node): RootContent[] => {
      if (node.type === 'text') {
        const value =
          promises !== 'never'
            ? whileClosed(node.value, context.reopens, promises !== 'always')
            : node.value;
        const pieces = fillPlaceholders({ ...node, value }, context.placeholders, linked, report);
        return linked ? pieces.flatMap((piece) => linkEmergencyNumber(piece, around)) : pieces;
      }
      if (node.type === 'link') return link(node);
      if (node.type === 'image') return image(node);
      if (!('children' in node)) return [node];
      const words = ['paragraph', 'tableRow'].includes(node.type) ? wordsOf(node) : around;
      const children = within(node.children, linked && node.type !== 'heading', words);
      const id = node.type === 'heading' && file.outline.ids.get(node);
      return [{ ...node, children, ...(id && { data: { hProperties: { id } } }) } as RootContent];
    });
  }

  return within(nodes, true);
}

function findIn(nodes: RootContent[], types: string[]): RootContent | undefined {
  let found: RootContent | undefined;
  visit({ type: 'root', children: nodes }, (node) => {
    if (types.includes(node.type)) found ??= node as RootContent;
  });
  return found;
}

export class Body {
  constructor(
    readonly file: ContentFile,
    readonly context: Context,
  ) {}

  /** What is under a `##` heading that the layout asks for. */
  under(name: string): RootContent[] {
    return this.file.outline.named.get(name)?.nodes ?? [];
  }

  resolve(nodes: RootContent[]): RootContent[] {
    return resolveNodes(nodes, this.file, this.context);
  }

  html(nodes: RootContent[]): Html {
    return toHtml(this.resolve(nodes));
  }

  htmlUnder(name: string): Html {
    return this.html(this.under(name));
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
      this.file.report(lineOf(lost), `Only words are shown here. Take out the ${what}.`);
    }
    return wordsOf(this.resolve(nodes));
  }

  /** What each bullet holds. `where` names the place, for the editor. */
  bullets(nodes: RootContent[], where: string): RootContent[][] {
    return nodes.flatMap((node) => {
      if (node.type === 'list') return node.children.map(({ children }) => children);
      const advice = `Start ${quote(wordsOf(node))} with "- ", or move it.`;
      this.file.report(lineOf(node), `Only bullets are shown under ${quote(where)}. ${advice}`);
      return [];
    });
  }

  /** The `###` parts of a section that has no place for anything else. */
  parts(name: string): Part[] {
    const [[stray], parts] = splitAt(3, this.under(name));
    if (stray) {
      const advice = 'Put a ### heading above this text, or move it.';
      this.file.report(lineOf(stray), `"${name}" must start with a ### heading. ${advice}`);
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

  section(name: string): Section {
    const heading = this.file.outline.named.get(name)?.heading;
    const nodes = this.under(name);
    const [text, parts] =
      this.file.outline.rules.wanted[name] === 'cards' ? splitAt(3, nodes) : [nodes, []];
    return {
      heading: heading ? this.words([heading]) : name,
      id: idFor(name),
      text: this.html(text),
      items: parts.map((part) => this.item(part)),
    };
  }

  /** The `##` sections that no layout asks for, as links to them. */
  contents(): Link[] {
    const { others, ids } = this.file.outline;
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
    this.file.report(lineOf(heading), `This text cannot have headings. ${advice}`);
  }

  /** Reports each line that a PDF could not print. */
  needPrintable(children = this.file.tree.children): void {
    visit({ type: 'root', children }, (node) => {
      if (!('value' in node)) return;
      const first = lineOf(node) + (node.type === 'code' ? 1 : 0);
      for (const [index, line] of node.value.split('\n').entries()) {
        const fault = unprintable(line);
        if (fault) this.file.report(first + index, fault);
      }
    });
  }

  /** Reports a file that has fields and nothing else. */
  needText(): void {
    const { tree, unfinished, report } = this.file;
    if (unfinished || tree.children.length > 0) return;
    const write = either({
      textEditor: 'Write some below the second --- line',
      form: 'Write some',
    });
    report(1, say`This file has no text. ${write}, or ${setField('draft', 'yes')}.`);
  }
}

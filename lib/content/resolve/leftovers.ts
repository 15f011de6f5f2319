/** Finds words that an editor meant to change: an earlier title, or a new file's starter text. */
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { lineOf } from '../markdown/nodes';
import { quote, type Problem } from '../problems';
import { say, theField } from '../wording';
import type { Context } from './body';
import { aboutField, type ContentFile } from './content-file';
import { hrefOf, type Addressed } from './directory';

/** These hold an earlier title on purpose, or are never shown. */
const KEPT = ['previous_titles', 'form_value', 'search_words', 'unconfirmed', 'picture', 'upload'];
const ON_PURPOSE = /(formerly|previously|was called|used to be( called)?)\W+(\S+ )?$/i;

interface Passage {
  text: string;
  line: () => number;
  /** About where on its line it starts, counted from 0. A field has none. */
  column?: number;
  /** A field's name, or where a link leads. */
  field?: string;
  url?: string;
}

/** A file's tree is kept until the file changes, so these can be too. */
const known = new WeakMap<Root, Passage[]>();

function passagesIn(tree: Root): Passage[] {
  if (known.has(tree)) return known.get(tree)!;
  const passages: Passage[] = [];
  visit(tree, 'text', (node, _index, parent) => {
    const url = parent?.type === 'link' ? parent.url : undefined;
    for (const [at, text] of node.value.split('\n').entries()) {
      const column = at === 0 ? (node.position?.start.column ?? 1) - 1 : 0;
      passages.push({ text, url, column, line: () => lineOf(node) + at });
    }
  });
  known.set(tree, passages);
  return passages;
}

function passagesOf({ fields, tree, lineOf: lineOfField }: ContentFile): Passage[] {
  const passages = Object.entries(fields).flatMap(([field, value]): Passage[] => {
    const texts = [value].flat().filter((each) => typeof each === 'string');
    return KEPT.includes(field)
      ? []
      : texts.map((text) => ({ text, field, line: () => lineOfField(field) }));
  });
  return [...passages, ...passagesIn(tree)];
}

/** Where in the text the earlier title stands as a name. */
function uses(text: string, earlier: string, current: string[], surely: boolean): number[] {
  // "Mobile" within "Mobile Apps" is the new title, not the old one.
  const rest = current.reduce(
    (words, title) => words.replaceAll(title, '\0'.repeat(title.length)),
    text,
  );
  return rest.split(earlier).flatMap((after, at, parts) => {
    const before = parts.slice(0, at).join(earlier);
    if (at === 0 || /[\p{L}\p{N}]$/u.test(before) || /^[\p{L}\p{N}+]/u.test(after)) return [];
    // An everyday word has a capital at the start of any sentence.
    const isEveryday = /^\p{Lu}\p{Ll}+$/u.test(earlier) && /(^|[.?!:])\s*$/.test(before);
    return !ON_PURPOSE.test(before) && (surely || !isEveryday) ? before.length : [];
  });
}

/** A place that still uses one of a page's earlier titles. */
export interface Mention extends Passage {
  file: ContentFile;
  page: Addressed;
  earlier: string;
  /** Where it starts in `text`, each time. */
  at: number[];
  /** True for a link to the page, or a field that names a course. Other words may mean something else. */
  isReference: boolean;
}

export function mentionsOf(candidates: ContentFile[], { files, directory }: Context): Mention[] {
  const renamed = (candidates as Addressed[]).filter(
    ({ fields }) => fields.previous_titles?.length > 0,
  );
  const passages = renamed.length > 0 ? files.map(passagesOf) : [];
  return renamed.flatMap((page) => {
    const { title, previous_titles } = page.fields;
    return previous_titles
      .filter((each) => each !== title)
      .flatMap((earlier) => {
        const current = [page, ...directory.pages]
          .map(({ fields }) => fields.title)
          .filter((each) => each !== earlier && each.includes(earlier));
        // Another page may have the earlier title now, in another menu.
        if (directory.pages.some(({ fields }) => fields.title === earlier)) return [];
        return files.flatMap((file, index) =>
          passages[index]!.filter(({ text }) => text.includes(earlier)).flatMap((passage) => {
            const { text, field, url } = passage;
            const isReference = url
              ? directory.at(url.split(/[?#]/)[0]!) === page
              : file.kind.fields[field!]?.options === 'courses' && text === earlier;
            const isOwnField = file === page && Boolean(field);
            const at = uses(text, earlier, current, isReference || isOwnField);
            return at.length > 0 ? { ...passage, file, page, earlier, at, isReference } : [];
          }),
        );
      });
  });
}

export function mentionNote({ file, line, field, earlier, page }: Mention): Problem {
  const message = say`${field ? theField(field) : 'This'} still says ${quote(earlier)}, which is now called ${quote(page.fields.title)}.`;
  return { file: file.shownPath, line: line(), field, message };
}

/** These are only notes, since the pages still work. */
export function noteEarlierTitles(context: Context): void {
  context.notes.push(...mentionsOf(context.files, context).map(mentionNote));
}

/** This is only a note, since an earlier release allowed the name. "Office" is at /Office/, and is fine. */
export function noteHiddenPages({ directory, notes }: Context): void {
  for (const [href, use, title] of [
    ['/office/', 'Staff sign in at', 'Office'],
    ['/place/', 'Learners’ own pages are under', 'Place'],
    ['/callback/', 'Requests for a call are sent to', 'Callback'],
  ]) {
    const page = directory.pages.find((each) => hrefOf(each) === href);
    const message = `${use} ${href}, so visitors would not see this page. Call it "${title}".`;
    if (page) notes.push(aboutField(page, 'title', message));
  }
}

/** Every starter's summary. */
export const STARTER_SUMMARY = 'Replace this with one or two sentences.';

/** A starter's `##` headings, and its lines with the phone number, are meant to stay. */
export function refuseStarterText(file: ContentFile): void {
  const { starter } = file.kind;
  if (!starter || file.fields.draft) return;
  const values = Object.values(starter.values ?? {}).filter((value) => /replace this/i.test(value));
  const lines = file.unfinished
    ? []
    : starter.body.split('\n').filter((line) => !/^(## |Call )/.test(line));
  // Each line counts as far as its first link or placeholder, which ends a passage.
  const prompts = [
    STARTER_SUMMARY,
    ...values,
    ...lines.map((line) => line.replace(/^(###|-|\d\.) |\[.*/g, '')),
  ];
  for (const { text, line } of passagesOf(file)) {
    if (text === '' || !prompts.includes(text)) continue;
    file.report(line(), `${quote(text)} is starter text. Replace it, or keep this as a draft.`);
  }
}

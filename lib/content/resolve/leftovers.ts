/** Finds words that an editor meant to change: an earlier title, or a new file's starter text. */
import { visit } from 'unist-util-visit';
import { lineOf } from '../markdown/nodes';
import { quote } from '../problems';
import type { ContentFile } from './content-file';
import type { Context } from './body';
import { hrefOf } from './directory';

/** These hold an earlier title on purpose, or are never shown. */
const KEPT = ['previous_titles', 'form_value', 'search_words', 'unconfirmed', 'picture', 'upload'];
const ON_PURPOSE = /(formerly|previously|was called|used to be( called)?)\W+(\S+ )?$/i;

interface Passage {
  text: string;
  line: () => number;
  /** A field's name, or where a link leads. */
  field?: string;
  url?: string;
}

function passagesOf({ fields, tree, lineOf: lineOfField }: ContentFile): Passage[] {
  const passages = Object.entries(fields).flatMap(([field, value]): Passage[] => {
    const texts = [value].flat().filter((each) => typeof each === 'string');
    return KEPT.includes(field)
      ? []
      : texts.map((text) => ({ text, field, line: () => lineOfField(field) }));
  });
  visit(tree, 'text', (node, _index, parent) => {
    const url = parent?.type === 'link' ? parent.url : undefined;
    for (const [at, text] of node.value.split('\n').entries()) {
      passages.push({ text, url, line: () => lineOf(node) + at });
    }
  });
  return passages;
}

function uses({ text }: Passage, earlier: string, current: string[], surely: boolean): boolean {
  // "Mobile" within "Mobile Apps" is the new title, not the old one.
  const rest = current.reduce((words, title) => words.replaceAll(title, '\0'), text);
  return rest.split(earlier).some((_, at, parts) => {
    const [before, after] = [parts.slice(0, at).join(earlier), parts[at]!];
    if (at === 0 || /[\p{L}\p{N}]$/u.test(before) || /^[\p{L}\p{N}+]/u.test(after)) return false;
    // An everyday word has a capital at the start of any sentence.
    const isEveryday = /^\p{Lu}\p{Ll}+$/u.test(earlier) && /(^|[.?!:])\s*$/.test(before);
    return !ON_PURPOSE.test(before) && (surely || !isEveryday);
  });
}

/** Only notes, since the pages still work. */
export function noteEarlierTitles({ files, directory, notes }: Context): void {
  const renamed = directory.pages.filter(({ fields }) => fields.previous_titles.length > 0);
  const passages = renamed.length > 0 ? files.map(passagesOf) : [];
  for (const page of renamed) {
    const { title, previous_titles } = page.fields;
    for (const earlier of previous_titles.filter((each) => each !== title)) {
      const current = directory.pages
        .map(({ fields }) => fields.title)
        .filter((each) => each.includes(earlier));
      for (const [index, file] of files.entries()) {
        for (const passage of passages[index]!.filter(({ text }) => text.includes(earlier))) {
          const { field, url, line } = passage;
          const surely = url
            ? directory.at(url.split(/[?#]/)[0]!) === page
            : file === page && Boolean(field);
          if (!uses(passage, earlier, current, surely)) continue;
          const message = `${field ? `"${field}"` : 'This'} still says ${quote(earlier)}, which is now called ${quote(title)}.`;
          notes.push({ file: file.shownPath, line: line(), message });
        }
      }
    }
  }
}

/** Only a note, since an earlier release allowed the name. "Office" is at /Office/, and is fine. */
export function noteHiddenPages({ directory, notes }: Context): void {
  const page = directory.pages.find((each) => hrefOf(each) === '/office/');
  if (!page) return;
  const message =
    'Staff sign in at /office/, so visitors would not see this page. Call it "Office".';
  notes.push({ file: page.shownPath, line: page.lineOf('title'), message });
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
  // As far as its first link or placeholder, which ends a passage.
  const prompts = [
    STARTER_SUMMARY,
    ...values,
    ...lines.map((line) => line.replace(/^(###|-|\d\.) |\[.*/g, '')),
  ];
  for (const { text, line } of passagesOf(file)) {
    if (text === '' || !prompts.includes(text)) continue;
    file.report(line(), `${quote(text)} is starter text. Replace it, or go back to "draft: yes".`);
  }
}

/** The fields, and the steps of building, that several kinds share. */
import { distance } from 'fastest-levenshtein';
import { SETTINGS_GROUP } from '@/lib/model/content-files';
import { groupBy, type Entry, type Picture } from '@/lib/model/entries';
import { looseKey, nearest, quote } from '../problems';
import * as field from '../read/field-types';
import { inForm, inGroup, labelled, needed, type Schema, type Values } from '../read/fields';
import { Body, type Context } from '../resolve/body';
import { building, filesOf, type ContentFile, type Kind } from '../resolve/content-file';
import { hrefOf, previousHrefs, type Addressed } from '../resolve/directory';
import { inField, otherFile, say } from '../wording';

const TITLE = 'Its name, as visitors see it.';
const SUMMARY = 'One or two sentences, for the top of the page, cards and search engines.';

export const PRINTED_TITLE = needed(field.text(TITLE, { longest: 100, printed: true }), 'always');
export const PRINTED_SUMMARY = needed(field.text(SUMMARY, { longest: 300, printed: true }));
export const UNCONFIRMED = inForm(
  field.text(
    'What the charity must still check. Visitors do not see it. Empty it once that is done.',
  ),
  { label: 'To confirm', group: SETTINGS_GROUP },
);
export const PREVIOUS_TITLES = inForm(
  field.titleList('Its earlier titles, so that their addresses keep working.'),
  { group: SETTINGS_GROUP, notCopied: true },
);

export const LISTING_FIELDS = {
  title: needed(field.text(TITLE, { longest: 100 }), 'always'),
  ...inGroup(SETTINGS_GROUP, {
    order: field.number('Its place in lists, lowest first. Without one it comes last.'),
    draft: labelled(
      'Hidden as a draft',
      field.yesOrNo('A draft shows in the preview only, and may be unfinished.'),
    ),
    unconfirmed: UNCONFIRMED,
    search_words: field.list('Other words that people might search for.'),
  }),
};

const { title, ...listing } = LISTING_FIELDS;
export const ENTRY_FIELDS = {
  title,
  summary: needed(field.text(SUMMARY, { longest: 300 })),
  ...listing,
};

export const PICTURE_FIELDS = inGroup('Picture', {
  picture: field.file('picture', 'A photo or a drawing to go with it.'),
  picture_description: field.text('What the picture shows, for people who cannot see it.'),
});

type Listed = ContentFile<{ title: string; order?: number }>;
type EntryFile = ContentFile<Values<typeof ENTRY_FIELDS> & { previous_titles?: string[] }>;

/** `href` is for a kind that has no page of its own. */
export function entryOf(file: EntryFile, href?: string): Entry {
  const { title, summary, search_words, draft = false } = file.fields;
  return {
    file_name: file.name,
    title,
    summary,
    href: href ?? hrefOf(file as Addressed),
    previous_hrefs: href ? [] : previousHrefs(file as Addressed),
    search_words,
    draft,
  };
}

export function pictureOf(
  file: ContentFile<Values<typeof PICTURE_FIELDS>>,
  { pictures }: Context,
): Picture | undefined {
  const { picture, picture_description: alt } = file.fields;
  if (!picture || file.isUnreadable('picture_description')) return undefined;
  const where = [inField('picture_description')];
  return file.attempt('picture', () => pictures.named(picture, alt, file, where));
}

interface ListedKind<S extends Schema, Model> extends Kind<S> {
  build(file: ContentFile<Values<S>>, body: Body): Model;
}

/** A kind with many files, each of which makes one thing. */
export function defineListedKind<S extends typeof LISTING_FIELDS, Model>(
  kind: ListedKind<S, Model>,
): ListedKind<S, Model> {
  return kind;
}

/** By `order`, and then by title. */
function sorted<D extends Listed>(files: D[]): D[] {
  const place = ({ fields }: D): number => fields.order ?? Number.MAX_SAFE_INTEGER;
  const titles = new Intl.Collator('en-GB', { numeric: true });
  return files.toSorted(
    (a, b) => place(a) - place(b) || titles.compare(a.fields.title, b.fields.title),
  );
}

/** Builds every file, so that drafts are checked too, and keeps those that are to be shown. */
export function buildAll<S extends typeof LISTING_FIELDS, Model>(
  kind: ListedKind<S, Model>,
  context: Context,
  files = sorted(filesOf(kind, context.files)),
): Model[] {
  for (const file of files) {
    file.model = building(file, () => kind.build(file, new Body(file, context)));
  }
  return files.filter(({ hidden }) => !hidden).map(({ model }) => model as Model);
}

/** Groups in the order of their first members. A slip in a heading would start a group of one. */
export function grouped<D extends Listed>(
  files: D[],
  headingOf: (file: D) => string,
  fieldName: string,
): Map<string, D[]> {
  const groups = new Map(groupBy(sorted(files), headingOf));
  for (const [heading, [only, ...rest]] of groups) {
    if (rest.length > 0) continue;
    const others = [...groups.keys()].filter((other) => other !== heading);
    const meant = nearest(heading, others);
    if (!meant || !isMisspellingOf(heading, meant)) continue;
    const advice = `Did you mean "${meant}"?`;
    only!.refuse(fieldName, `${quote(heading)} would be a new group. ${advice}`);
  }
  return groups;
}

function isMisspellingOf(typed: string, heading: string): boolean {
  const a = looseKey(typed);
  const b = looseKey(heading);
  const sameNumbers = a.replace(/\D/g, '') === b.replace(/\D/g, '');
  return sameNumbers && distance(a, b) <= (b.length > 6 ? 2 : 0);
}

/** Reports each file that shares a key with an earlier one. `noun` is what the key is called. */
export function refuseTwins<D extends ContentFile>(
  files: D[],
  { noun, field }: { noun: string; field?: string },
  valueOf: (file: D) => string,
  keyOf: (value: string) => string = looseKey,
): void {
  const first = new Map<string, D>();
  for (const file of files.filter(valueOf)) {
    const value = valueOf(file);
    const earlier = first.get(keyOf(value));
    if (!earlier) first.set(keyOf(value), file);
    else {
      const message = say`${quote(value)} is also the ${noun} of ${otherFile(earlier.shownPath)}. Change one of them.`;
      file.report(field ? file.lineOf(field) : 1, message, field);
    }
  }
}

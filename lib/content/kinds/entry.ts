/** What pages, courses, policies and projects have in common. */
import { distance } from 'fastest-levenshtein';
import type { Entry, Picture } from '@/lib/model/entries';
import type { Context } from '../context';
import { hrefOf, previousHrefs, type Addressed } from '../directory';
import type { CourseDocument, Document } from '../documents';
import { attempt } from '../problems';
import { looseKey, nearest, quote } from '../wording';

type Listed = Addressed | Document<'project' | 'unit'>;

export function entryOf(document: Addressed | Document<'project'>, href?: string): Entry {
  const { title, summary, search_words, draft = false } = document.fields;
  const addressed = document.kind !== 'project';
  return {
    file_name: document.name,
    title,
    summary,
    href: addressed ? hrefOf(document) : href!,
    previous_hrefs: addressed ? previousHrefs(document) : [],
    search_words,
    draft,
  };
}

export function pictureOf(
  document: CourseDocument | Document<'page' | 'project'>,
  { pictures }: Context,
): Picture | undefined {
  const { picture, picture_description: alt } = document.fields;
  if (!picture) return undefined;
  return attempt(
    () => pictures.named(picture, alt, document, 'after "picture_description:"'),
    (message) => document.report(document.lineOf('picture'), message),
  );
}

/** By `order`, and then by title. */
export function sorted<D extends Listed>(documents: D[]): D[] {
  const place = ({ fields }: D): number => fields.order ?? Number.MAX_SAFE_INTEGER;
  const titles = new Intl.Collator('en-GB', { numeric: true });
  return documents.toSorted(
    (a, b) => place(a) - place(b) || titles.compare(a.fields.title, b.fields.title),
  );
}

/** Builds every file, so that drafts are checked too, and keeps those that are to be shown. */
export function shown<D extends Document, T>(documents: D[], build: (document: D) => T): T[] {
  return documents.flatMap((document) => {
    const built = build(document);
    return document.hidden ? [] : [built];
  });
}

/** Groups in the order of their first members. A slip in a heading would start a group of one. */
export function grouped<D extends Listed>(
  documents: D[],
  headingOf: (document: D) => string,
  field: string,
): Map<string, D[]> {
  const groups = new Map<string, D[]>();
  for (const document of sorted(documents)) {
    const heading = headingOf(document);
    if (!groups.has(heading)) groups.set(heading, []);
    groups.get(heading)!.push(document);
  }
  for (const [heading, [only, ...rest]] of groups) {
    if (rest.length > 0) continue;
    const others = [...groups.keys()].filter((other) => other !== heading);
    const meant = nearest(heading, others);
    if (!meant || !isSlipFor(heading, meant)) continue;
    const advice = `Did you mean "${meant}"?`;
    only!.report(
      only!.lineOf(field),
      `${field}: ${quote(heading)} would be a new group. ${advice}`,
    );
  }
  return groups;
}

function isSlipFor(typed: string, heading: string): boolean {
  const [a, b] = [looseKey(typed), looseKey(heading)];
  const sameNumbers = a.replace(/\D/g, '') === b.replace(/\D/g, '');
  return sameNumbers && distance(a, b) <= (b.length > 6 ? 2 : 0);
}

/** Reports each file that shares a key with an earlier one. */
export function refuseTwins<D extends Document>(
  documents: D[],
  field: string,
  valueOf: (document: D) => string,
  keyOf: (value: string) => string = looseKey,
): void {
  const first = new Map<string, D>();
  for (const document of documents.filter(valueOf)) {
    const value = valueOf(document);
    const earlier = first.get(keyOf(value));
    if (!earlier) first.set(keyOf(value), document);
    else {
      const message = `${earlier.file} also has the ${field} ${quote(value)}. Change one of them.`;
      document.report(document.lineOf(field), message);
    }
  }
}

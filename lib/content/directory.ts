/** Gives every page, course and policy its address, and knows each way to spell it. */
import { FIXED_PAGES, isFixedPage, pageHref } from '@/lib/model/fixed-pages';
import { hrefFor, RESERVED_NAMES, segmentFor, type MenuName } from '@/lib/routes/addresses';
import { spellingKey, type SpellingTable } from '@/lib/routes/spellings';
import { anchorsOn } from './anchors';
import { ofKind, type CourseDocument, type Document } from './documents';
import { looseKey, quote } from './wording';

export type Addressed = CourseDocument | Document<'page' | 'policy'>;

/** Names that Windows, or the export itself, keeps in every folder. */
const UNUSABLE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|^(index|404)$|^_|\.(html|txt|br|gz)$/i;
const LONGEST_FOLDER_BYTES = 200;

export function menuOf({ kind }: CourseDocument): MenuName {
  return kind === 'course' ? 'Training' : 'Certifications';
}

function hrefUnder(document: Addressed, title: string): string {
  if (document.kind === 'page') return hrefFor(title);
  const parent =
    document.kind === 'policy' ? FIXED_PAGES['policies-and-resources'].title : menuOf(document);
  return hrefFor(parent, title);
}

export function hrefOf(document: Addressed): string {
  if (document.kind === 'page' && isFixedPage(document.name)) return pageHref(document.name);
  return hrefUnder(document, document.fields.title || document.name);
}

/** Without any that differs only in its capitals, which Windows and macOS would merge. */
export function previousHrefs(document: Addressed): string[] {
  const hrefs = document.fields.previous_titles.map((title) => hrefUnder(document, title));
  const folded = (href: string): string => decodeURIComponent(href).toLowerCase();
  const distinct = new Map(hrefs.map((href) => [folded(href), href]));
  distinct.delete(folded(hrefOf(document)));
  return [...distinct.values()];
}

function otherNames(document: Addressed): string[] {
  if (document.kind === 'page' || document.kind === 'policy') return [document.name];
  const { full_name, form_value } = document.fields;
  const body = 'awarding_body' in document.fields ? document.fields.awarding_body : '';
  return [document.name, full_name, full_name.replace(body, ''), form_value];
}

function faultIn(title: string, { kind }: Addressed): string | undefined {
  const segment = segmentFor(title);
  if (looseKey(segment) === '') return 'has no letters or numbers to make an address from';
  if (Buffer.byteLength(segment) > LONGEST_FOLDER_BYTES) return 'is too long for an address';
  const reserved = kind === 'page' && RESERVED_NAMES.includes(segment.toLowerCase());
  return reserved || UNUSABLE.test(segment) ? 'is a name that the site itself uses' : undefined;
}

export class Directory {
  private readonly byKey = new Map<string, Addressed>();
  private readonly anchors = new Map<Addressed, Map<string, Document>>();
  readonly pages: Addressed[];

  constructor(private readonly documents: Document[]) {
    this.pages = ofKind(documents, 'page', 'course', 'certification', 'qualification', 'policy');
    for (const page of this.pages) this.claim(page, 'title', page.fields.title, hrefOf(page));
    for (const page of this.pages) {
      for (const title of page.fields.previous_titles) {
        this.claim(page, 'previous_titles', title, hrefUnder(page, title));
      }
    }
    for (const page of this.pages) {
      for (const name of otherNames(page).filter(looseKey)) {
        const key = spellingKey(hrefUnder(page, name))!;
        if (!this.byKey.has(key)) this.byKey.set(key, page);
      }
    }
  }

  private claim(page: Addressed, field: string, title: string, href: string): void {
    const line = page.lineOf(field);
    const fault = title && faultIn(title, page);
    if (fault) return page.report(line, `${field}: ${quote(title)} ${fault}. Choose another.`);

    const key = spellingKey(href)!;
    const owner = this.byKey.get(key) ?? page;
    this.byKey.set(key, owner);
    if (owner === page || !title) return;
    const other = `${quote(owner.fields.title)} in ${owner.file}:${owner.lineOf('title')}`;
    page.report(
      line,
      `${quote(title)} would have the same address as ${other}. Change one of them.`,
    );
  }

  /** The page at a path, however the path is spelt. */
  at(path: string): Addressed | undefined {
    return this.byKey.get(spellingKey(path) ?? '');
  }

  anchorsOn(page: Addressed): Map<string, Document> {
    if (!this.anchors.has(page)) this.anchors.set(page, anchorsOn(page, this.documents));
    return this.anchors.get(page)!;
  }

  spellings(): SpellingTable {
    const shown = [...this.byKey].filter(([, page]) => !page.hidden);
    return Object.fromEntries(shown.map(([key, page]) => [key, hrefOf(page)]));
  }
}

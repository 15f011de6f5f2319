/** Compares two versions of each file, for whatever would change how people pay. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { wordsOf } from '@/lib/content/markdown/nodes';
import { webAddress } from '@/lib/content/read/contact';
import { encodedText } from '@/lib/content/read/text';
import type { ContentFile } from '@/lib/content/resolve/content-file';
import { MONEY_MESSAGES } from '@/lib/model/content';
import { today } from '@/lib/model/dates';
import { locationOf } from '@/lib/model/locations';
import { contentDirectory } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { namesOf } from '@/server/editor/files/names';
import type { MoneyChange } from '@/server/editor/model/money';
import type { Overlay } from '../requests';
import { textOfMarkdown, textOfPdf, type FileText } from './file-text';
import { paymentDetailsIn } from './payment-details';
import { readVersion } from './read-version';

/** What one version of a file says about money. */
interface Money {
  details: Map<string, string>;
  /** Every link to another website, for payments or not. */
  outsideLinks: string[];
  /**
   * By heading, unless the file cannot be read. The `source` differs if the words, the formatting or
   * a link's address does.
   */
  messages?: Map<string, { words: string; source: string }>;
  isHidden: boolean;
}

const NOTHING: Money = {
  details: new Map(),
  outsideLinks: [],
  messages: new Map(),
  isHidden: false,
};

function messagesIn({ kind, outline }: ContentFile): Money['messages'] {
  const headings = kind.location === 'messages.md' ? MONEY_MESSAGES : [];
  return new Map(
    headings.map((heading) => {
      const nodes = outline.named.get(heading)?.nodes ?? [];
      const source = JSON.stringify(nodes, (key, value) => (key === 'position' ? null : value));
      return [heading, { words: wordsOf(nodes), source }];
    }),
  );
}

/** A file that cannot be parsed is searched as it stands. */
function unparsed(absolute: string): FileText {
  return { links: [], text: encodedText(readFileSync(absolute)).raw };
}

async function readMoney(path: string, absolute: string): Promise<Money> {
  if (/\.pdf$/i.test(path)) {
    const { links, text } = await textOfPdf(readFileSync(absolute)).catch(() => unparsed(absolute));
    return { ...NOTHING, details: paymentDetailsIn(links, text) };
  }
  const file = readVersion(path, absolute);
  if (!file) return NOTHING;
  const { links, text } = file.readable ? textOfMarkdown(file) : unparsed(absolute);
  return {
    details: paymentDetailsIn(links, text),
    outsideLinks: links.flatMap((link) => webAddress(link)?.href ?? []),
    messages: file.readable ? messagesIn(file) : undefined,
    isHidden: Boolean(file.hidden || file.fields.coming_soon),
  };
}

/** Each keystroke asks again about the published version, and about any PDF that goes with it. */
const known = new Map<string, Promise<Money>>();
const MOST_KNOWN = 500;

async function moneyIn(path: string, absolute: string | null): Promise<Money> {
  if (!absolute || !existsSync(absolute)) return NOTHING;
  const { size, ctimeMs, ino } = statSync(absolute);
  const key = [path, absolute, size, ctimeMs, ino, today()].join();
  if (known.size >= MOST_KNOWN) known.clear();
  if (!known.has(key)) known.set(key, readMoney(path, absolute));
  return known.get(key)!;
}

/** A link that takes the place of a payment link is one too, whichever website it leads to. */
function replacementLinks(before: Money, after: Money): string[] {
  const gone = before.outsideLinks.filter((link) => !after.outsideLinks.includes(link));
  if (paymentDetailsIn(gone, '').size === 0) return [];
  return after.outsideLinks.filter((link) => !before.outsideLinks.includes(link));
}

/** Deleting the file changes them too. One that cannot be read is never published. */
function changedMessages(before: Money, { messages }: Money): MoneyChange['messages'] {
  if (!messages) return [];
  return MONEY_MESSAGES.filter(
    (heading) => messages.get(heading)?.source !== before.messages?.get(heading)?.source,
  ).map((heading) => [heading, messages.get(heading)?.words ?? '']);
}

function compare(path: string, before: Money, after: Money): MoneyChange {
  // Showing a hidden file adds its links to the website, though its text has not changed.
  const had = before.isHidden && !after.isHidden ? NOTHING.details : before.details;
  const added = [...after.details].filter(([key]) => !had.has(key)).map(([, detail]) => detail);
  return {
    path,
    details: [...new Set([...added, ...replacementLinks(before, after)])],
    messages: changedMessages(before, after),
  };
}

/** `live` gives the versions that are on the website, where the content folder no longer has them. */
export async function moneyChanges(next: Overlay, live: Overlay = {}): Promise<MoneyChange[]> {
  const folder = new ContentFolder(contentDirectory());
  const changes: MoneyChange[] = [];
  for (const [path, kept] of Object.entries(next)) {
    const published = Object.hasOwn(live, path) ? live[path]! : folder.locate(path);
    const names = namesOf(folder, path);
    // A link to the shared messages is judged as those.
    const name = names.find((each) => locationOf(each) === 'messages.md') ?? path;
    const before = await moneyIn(name, published).catch(() => NOTHING);
    const after = await moneyIn(name, kept).catch((error) => {
      // An edit that cannot be read is never passed. A file broken by hand must not stop other work.
      if (kept !== folder.locate(path)) throw error;
      return before;
    });
    changes.push(compare(path, before, after));
  }
  return changes.filter(({ details, messages }) => details.length + messages.length > 0);
}

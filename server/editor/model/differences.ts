/** How two versions of a file differ, in the words of its form. */
import { nameFromPath } from '@/lib/model/content-files';

export interface FieldDifference {
  name: string;
  label: string;
  /** Each is empty where the field is not set. */
  before: string;
  after: string;
}

export interface Difference {
  /** What staff call the file. */
  title: string;
  fields: FieldDifference[];
  /** This is the whole file, where a form cannot show it. There is none if it is the same in both. */
  text?: { before: string; after: string };
}

/** A side is undefined where there is no file. */
export interface TwoVersions {
  path: string;
  before?: Uint8Array;
  after?: Uint8Array;
}

const LARGEST_TEXT = 2 ** 21;

/** For a file that no form can show: a picture, a PDF, or text with a mistake among its fields. */
export function plainDifference({ path, before, after }: TwoVersions): Difference {
  const difference = { title: titleFromPath(path), fields: [] };
  const isText = (side?: Uint8Array): boolean =>
    !side || (side.length <= LARGEST_TEXT && !side.includes(0));
  if (isUpload(path) || !isText(before) || !isText(after)) return difference;
  const decoder = new TextDecoder();
  return { ...difference, text: { before: decoder.decode(before), after: decoder.decode(after) } };
}

/** What staff call a file whose own title is not to hand. */
export function titleFromPath(path: string): string {
  const name = nameFromPath(path);
  return isUpload(path) ? `The ${/\.pdf$/i.test(path) ? 'PDF' : 'picture'} “${name}”` : name;
}

export function isUpload(path: string): boolean {
  return /\.(pdf|jpe?g|png|webp|avif|gif|heic|tiff?|svg)$/i.test(path);
}

/** A longer value is not quoted in a list. */
const LONGEST_QUOTED = 40;
const MOST_NAMED = 4;

export function isConfirmation({ name, after }: FieldDifference): boolean {
  return name === 'unconfirmed' && !after;
}

function fieldInShort(field: FieldDifference): string {
  const { label, before, after } = field;
  if (isConfirmation(field)) return 'confirmed';
  const noun = label[0]!.toLowerCase() + label.slice(1);
  if (before === after || Math.max(before.length, after.length) > LONGEST_QUOTED) return noun;
  if (!before) return `${noun}, ${after}`;
  return after ? `${noun}, ${before} to ${after}` : `${noun} taken out`;
}

/** Such as "fee, Ask us to £1,500; the text". */
export function inShort({ before, after }: TwoVersions, { fields, text }: Difference): string {
  if (!before) return 'added';
  if (!after) return 'deleted';
  const parts = [...fields.map(fieldInShort), ...(text ? ['the text'] : [])];
  if (parts.length === 0) return 'replaced';
  const more = parts.length > MOST_NAMED ? [`and ${parts.length - MOST_NAMED} more`] : [];
  return [...parts.slice(0, MOST_NAMED), ...more].join('; ');
}

/** What each file in the content folder is, from its folder and its name. */
import type { Kind } from '../fields/schemas';
import { Mistake } from '../problems';
import { listed, nearest } from '../wording';
import type { ContentFile } from './scan';
import { CANNOT_OPEN } from './source';

export const FOLDERS = {
  pages: 'page',
  training: 'course',
  certifications: 'certification',
  'itq-units': 'unit',
  projects: 'project',
  policies: 'policy',
} as const satisfies Record<string, Kind>;

export const SINGLE_FILES = {
  'site.md': 'site',
  'messages.md': 'messages',
  'form-options.md': 'form options',
} as const satisfies Record<string, Kind>;

export const PICTURE = /\.(jpe?g|jfif|png|webp|avif|gif|tiff?|svg|hei[cf]|bmp)$/i;

function entryFor<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Undefined for a picture, a PDF or a README. Any other stray file would be missed in silence. */
export function kindOf({ path, stamp }: ContentFile): Kind | undefined {
  if (stamp === '') throw new Mistake(CANNOT_OPEN);
  const parts = path.toLowerCase().split('/');
  const name = parts.at(-1)!;
  if (PICTURE.test(name) || name.endsWith('.pdf') || name === 'readme.md') return undefined;

  if (!name.endsWith('.md') || name.endsWith('.md.md')) {
    const proper = `${name.replace(/(\.md)?(\.[^.]*)?$/, '')}.md`;
    throw new Mistake(
      `This file would not be shown. If it is a page, save it as plain text named "${proper}". ` +
        'If not, move it out of the content folder.',
    );
  }
  const kind = parts.length === 1 ? entryFor(SINGLE_FILES, name) : entryFor(FOLDERS, parts[0]!);
  if (kind && parts.length <= 2) return kind;

  const folders = Object.keys(FOLDERS);
  const meant = nearest(parts[0]!, parts.length > 1 ? folders : Object.keys(SINGLE_FILES));
  if (meant?.endsWith('.md'))
    throw new Mistake(`This file is not read. Is it meant to be ${meant}?`);
  const where = meant ? `the folder ${meant}` : `one of these folders: ${listed(folders)}`;
  throw new Mistake(`This file would not be shown from here. Move it straight into ${where}.`);
}

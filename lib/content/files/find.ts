import path from 'node:path';
import { Mistake } from '../problems';
import { listed, quote, suggest } from '../wording';
import type { ContentFile } from './scan';

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Finds the file that an editor names: beside their own file, by its path, or by name alone. */
export function findFile(typed: string, from: ContentFile, files: ContentFile[]): ContentFile {
  const wanted = decoded(typed).replaceAll('\\', '/').normalize('NFC').toLowerCase();
  const beside = path.posix.join(path.posix.dirname(from.path.toLowerCase()), wanted);
  const inside = wanted.replace(/^\.?\/?(content\/)?/, '');
  const tests = [
    (candidate: string) => candidate === beside,
    (candidate: string) => candidate === inside,
    (candidate: string) => candidate.endsWith(`/${inside}`),
  ];
  for (const matches of tests) {
    const found = files.filter((file) => matches(file.path.toLowerCase()));
    if (found.length === 1) return found[0]!;
    if (found.length === 0) continue;
    const paths = listed(found.map((file) => quote(file.path)));
    throw new Mistake(`${quote(typed)} could mean ${paths}. Rename one, or give its folder too.`);
  }
  const names = files.map((file) => (inside.includes('/') ? file.path : path.basename(file.path)));
  const advice = suggest(inside, names, 'Put the file there, or correct its name.');
  throw new Mistake(`There is no ${quote(typed)} in the content folder. ${advice}`);
}

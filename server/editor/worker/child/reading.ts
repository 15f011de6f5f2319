/** Reads the content as it would be with some unpublished changes, and says where its problems are. */
import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { KINDS } from '@/lib/content/kinds/all';
import { DEFAULTS_FOLDER } from '@/lib/content/kinds/defaults';
import { examineContent, type Examined } from '@/lib/content/load';
import type { Problem } from '@/lib/content/problems';
import type { Field, Schema } from '@/lib/content/read/fields';
import { shownPath, type DiskFile } from '@/lib/content/read/files';
import type { ContentFile, Kind } from '@/lib/content/resolve/content-file';
import type { Day } from '@/lib/model/dates';
import { contentDirectory } from '@/lib/settings/environment';
import { ContentFolder } from '@/server/editor/files/content-folder';
import type { Mark } from '@/server/editor/model/checks';
import type { Overlay, Work } from '../requests';

const LEADS_OUTSIDE =
  'This is a link to somewhere outside the content folder, so it cannot be used here. ' +
  'Ask whoever looks after the website to put the file itself in its place.';

export function inWords(name: string): string {
  return name[0]!.toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');
}

export function labelOf(name: string, field: Field<unknown>): string {
  return field.label ?? inWords(name);
}

export function shelfLabel({ location }: Kind): string {
  return KINDS.find((kind) => kind.location === location)!.label ?? inWords(location);
}

/** `first` is the value of its first field, and `day` that of its first date. */
export function titleFrom(kind: Kind, path: string, first?: string, day?: Day): string {
  if (kind.location.endsWith('.md')) return shelfLabel(kind);
  return [first || basename(path), kind.repeats && day?.text].filter(Boolean).join(', ');
}

/** The field that tells apart two files of one title. */
export function dayField({ fields, repeats }: Kind): string | undefined {
  const names = Object.keys(repeats ? fields : {});
  return names.find((name) => fields[name]!.needed && fields[name]!.control === 'date');
}

export function titleOf({ kind, source, fields }: ContentFile): string {
  const first = fields[Object.keys(kind.fields)[0]!] as string;
  return titleFrom(kind, source.path, first, fields[dayField(kind) ?? ''] as Day);
}

export function withEveryChange({ own, others }: Work): Overlay {
  return Object.assign({}, ...Object.values(others), own);
}

/** The check tells someone with a text editor what to type. Here there are labels and ticks. */
function inFormWords(message: string, fields: Schema, own?: string): string {
  const label = (name: string): string | false =>
    Object.hasOwn(fields, name) && `"${labelOf(name, fields[name]!)}"`;
  return message
    .replace(RegExp(`^${own}: `), '')
    .replace(/(Fill it in|Add "\w+:" between the two --- lines): .*/, 'Fill it in.')
    .replace(/ below the second --- line| in \S+\.md:\d+/, '')
    .replace(/([Aa])dd "(\w+): ([^"]+)"/, (whole, initial, name, value) => {
      if (!label(name)) return whole;
      const advice =
        fields[name]!.control === 'tick'
          ? `tick ${label(name)}`
          : `put "${value}" in ${label(name)}`;
      return initial === 'A' ? advice[0]!.toUpperCase() + advice.slice(1) : advice;
    })
    .replace(/(after )?"(\w+)(:?)"/g, (whole, after, name, colon) =>
      label(name) && (colon || name === own || name.includes('_'))
        ? `${after ? 'in ' : ''}${label(name)}`
        : whole,
    );
}

export class Reading {
  private constructor(
    readonly examined: Examined,
    /** Every file that was read, unpublished or not. */
    readonly sources: DiskFile[],
  ) {}

  static async of(overlay: Overlay, drafts = false): Promise<Reading> {
    const root = contentDirectory();
    const { outside } = new ContentFolder(root).list();
    const isOutside = (path: string): boolean =>
      outside.some((link) => `${path}/`.startsWith(`${link.normalize('NFC')}/`));
    const unpublished = Object.entries(overlay).flatMap(([path, absolute]): DiskFile | [] => {
      if (!absolute) return [];
      const { size } = statSync(absolute);
      return { path, absolute, size, stamp: basename(absolute), standsFor: join(root, path) };
    });
    let sources: DiskFile[] = [];
    const change = (files: DiskFile[]): DiskFile[] => {
      const kept = files.filter(({ path }) => !Object.hasOwn(overlay, path) && !isOutside(path));
      return (sources = [...kept, ...unpublished].sort((a, b) => (a.path < b.path ? -1 : 1)));
    };
    const examined = await examineContent(root, { drafts, change });
    for (const path of outside) {
      examined.problems.push({
        file: shownPath(join(root, path)),
        line: 1,
        message: LEADS_OUTSIDE,
      });
    }
    return new Reading(examined, sources);
  }

  get files(): ContentFile[] {
    return this.examined.context?.files ?? [];
  }

  get problems(): Mark[] {
    return this.examined.problems.map((problem) => this.mark(problem));
  }

  file(path: string): ContentFile | undefined {
    return this.files.find(({ source }) => source.path === path);
  }

  bytes({ source }: ContentFile): Buffer {
    return readFileSync(source.absolute);
  }

  mark({ file: shown, line, message, field: given }: Problem & { field?: string }): Mark {
    const inside = (text: string): string =>
      [contentDirectory(), DEFAULTS_FOLDER].reduce(
        (rest, root) => rest.replaceAll(`${shownPath(root)}/`, ''),
        text,
      );
    const path = inside(shown);
    const file = this.file(path);
    const fields = file?.kind.fields ?? {};
    const known = (name = ''): string | undefined =>
      Object.hasOwn(fields, name) ? name : undefined;
    const name =
      known(given) ??
      (line > 1
        ? Object.keys(fields).find((each) => file!.lineOf(each) === line)
        : known(/^"?(\w+)[":]/.exec(message)?.[1]));
    const words = inFormWords(inside(message), fields, name);
    return {
      path,
      title: file ? titleOf(file) : path,
      field: name ? [name, labelOf(name, fields[name]!)] : undefined,
      line,
      message: words,
    };
  }
}

/** A form's fields, and the choices that its fields and buttons offer. */
import { courseFiles } from '@/lib/content/kinds/courses';
import { decoded } from '@/lib/content/read/files';
import { PICTURE } from '@/lib/content/read/pictures';
import { hrefOf } from '@/lib/content/resolve/directory';
import { enrolHref, fixedPageRules } from '@/lib/model/fixed-pages';
import type { FormField, Inserts } from '@/server/editor/model/file-form';
import { withLabels } from '@/server/editor/model/uploads';
import { EditableFile } from './editable-file';
import { inWords, labelOf, titleOf } from './names';
import { ContentSnapshot } from './snapshot';

function pathsLike(ending: RegExp, { sources }: ContentSnapshot): string[] {
  return sources.map(({ path }) => path).filter((path) => ending.test(path));
}

function optionsFor(
  name: string,
  file: Pick<EditableFile, 'kind' | 'path'>,
  snapshot: ContentSnapshot,
): string[] {
  const { control, options = [] } = file.kind.fields[name]!;
  const { context } = snapshot.examined;
  if (control === 'picture') return pathsLike(PICTURE, snapshot);
  if (control === 'pdf') return pathsLike(/\.pdf$/i, snapshot);
  if (typeof options !== 'string') return [...options];
  const values =
    options === 'courses'
      ? (context ? courseFiles(context) : [])
          .filter(({ source }) => source.path !== file.path)
          .map(({ fields }) => fields.title)
      : snapshot.files
          .filter(({ kind }) => kind === file.kind)
          .map(({ fields }) => fields[name] as string);
  return [...new Set(values)].filter(Boolean).sort(new Intl.Collator('en-GB').compare);
}

export function formField(
  name: string,
  file: Pick<EditableFile, 'kind' | 'path' | 'values'>,
  snapshot: ContentSnapshot,
): FormField {
  const field = file.kind.fields[name]!;
  const { help, example, group, control } = field;
  return {
    name,
    group,
    control,
    label: labelOf(name, field),
    needed: Boolean(field.needed),
    help: example ? `${help} ${example}` : help,
    options: optionsFor(name, file, snapshot),
    values: file.values(name),
  };
}

export function insertsFor(snapshot: ContentSnapshot): Inserts {
  const { directory, placeholders = {} } = snapshot.examined.context ?? {};
  const pages = (directory?.pages ?? [])
    .filter(({ name }) => !fixedPageRules(name)?.unlisted)
    .map((page): [string, string] => [titleOf(page), hrefOf(page)]);
  pages.push(['The application form', enrolHref()]);
  return {
    // An address is made as short as an editor would type it. The check reads any spelling of an address.
    pages: pages
      .map(([label, href]): [string, string] => [
        label,
        decoded(href)
          .replace(/(?<=.)\/(?=#|$)/, '')
          .replace(/[ ()%]/g, (each) =>
            each === ' ' ? '-' : `%${each.charCodeAt(0).toString(16)}`,
          ),
      ])
      .sort(([a], [b]) => a.localeCompare(b, 'en-GB')),
    pictures: withLabels(pathsLike(PICTURE, snapshot)),
    pdfs: withLabels(pathsLike(/\.pdf$/i, snapshot)),
    placeholders: Object.entries<{ text: string }>(placeholders).map(([name, { text }]) => [
      `${name === 'url' ? 'Web address' : inWords(name)}: ${text}`,
      `{{${name}}}`,
    ]),
  };
}

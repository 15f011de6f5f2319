/** Fills the gaps in a content folder that is older than some of the site's pages and messages. */
import path from 'node:path';
import { fixedPageRules } from '@/lib/model/fixed-pages';
import { hrefFor } from '@/lib/routes/addresses';
import { spellingKey } from '@/lib/routes/spellings';
import { listFolder, type DiskFile } from '../read/files';
import { filesOf, type ContentFile, type FileOf } from '../resolve/content-file';
import { JOINING_FORM } from './joining-form';
import { PAGE } from './pages';

export const DEFAULTS_FOLDER = path.join(
  /*turbopackIgnore: true*/ process.cwd(),
  'lib/content/defaults',
);

/** An editor's page overrides a default by its file name, its title or an earlier title. */
function overrides({ name, fields }: FileOf<typeof PAGE>, standard: FileOf<typeof PAGE>): boolean {
  const key = (title: string): string | null => spellingKey(hrefFor(title));
  const names = [name, fields.title, ...fields.previous_titles];
  return names.some((each) => key(each) === key(standard.fields.title));
}

export function withDefaults(
  files: ContentFile[],
  read: (source: DiskFile) => ContentFile,
): ContentFile[] {
  const added: ContentFile[] = [];
  for (const standard of listFolder(DEFAULTS_FOLDER).map(read)) {
    const [page] = filesOf(PAGE, [standard]);
    const candidates = files.filter(({ kind }) => kind === standard.kind);
    const own =
      candidates.find(({ name }) => name === standard.name) ??
      filesOf(PAGE, candidates).find((each) => page && overrides(each, page));
    if (!own) {
      if (page ? fixedPageRules(page.name)?.hasDefault : standard.kind === JOINING_FORM)
        added.push(standard);
      continue;
    }
    own.name = standard.name;
    for (const [section, part] of standard.outline.named) {
      if (!own.outline.named.get(section)?.nodes.length) own.outline.named.set(section, part);
    }
  }
  return [...files, ...added];
}

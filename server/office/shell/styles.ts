/** The office's one stylesheet. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fontFaceIn, readSheets, SITE_SHEETS } from '@/server/site/private-pages';
import { PROJECT_DIR } from '@/server/support/project';

/** These come first, since the features' own sheets build on them. */
const BASE_SHEETS = [...SITE_SHEETS, join('server/office/shell/office.css')];

/** Every stylesheet in the office's and the editor's folders is used, so a feature need not list its own. */
const FEATURE_SHEETS = ['server/editor', 'server/office'].flatMap((folder) =>
  readdirSync(join(PROJECT_DIR, folder), { recursive: true, encoding: 'utf8' })
    .map((path) => join(folder, path))
    .filter((path) => path.endsWith('.css') && !BASE_SHEETS.includes(path))
    .sort(),
);

const STYLES = readSheets([...BASE_SHEETS, ...FEATURE_SHEETS]);

export function stylesFor(homePage: string): string {
  return fontFaceIn(homePage) + STYLES;
}

/** The one way into content/. */
import path from 'node:path';
import type { Content } from '@/lib/model/content';
import { today } from '@/lib/model/dates';
import { contentDirectory } from '@/lib/settings/environment';
import { assemble, type Assembly } from './assemble';
import { scan, shownPath, type ContentFile } from './files/scan';
import { ContentError, type Problem } from './problems';

export interface Reading {
  /** Only when there are no problems. */
  content?: Content;
  problems: Problem[];
  /** Worth telling the editor, but no reason to stop. */
  notes: Problem[];
}

function listing(directory: string): ContentFile[] {
  try {
    return scan(directory);
  } catch {
    return [];
  }
}

/** Everything that could be read, even if there are problems. For the editor's commands. */
export async function examineContent(
  folder: string,
  { drafts = false, change = (files: ContentFile[]) => files } = {},
): Promise<Assembly> {
  const directory = path.resolve(/*turbopackIgnore: true*/ folder);
  const files = listing(directory);
  if (files.length > 0) return assemble(directory, change(files), drafts);
  const message = 'This folder is missing or empty. Check the CONTENT_DIR setting.';
  return { documents: [], problems: [{ file: shownPath(directory), line: 1, message }], notes: [] };
}

export async function readContent(folder: string, options = { drafts: false }): Promise<Reading> {
  const { content, problems, notes } = await examineContent(folder, options);
  return { content: problems.length === 0 ? content : undefined, problems, notes };
}

let latest: { key: string; reading: Promise<Reading> } | undefined;

/** Read once for a build. The preview includes drafts, and reads again when a file changes. */
export async function loadContent(): Promise<Content> {
  const directory = contentDirectory();
  const drafts = process.env.NODE_ENV === 'development';
  const stamps = drafts
    ? [today(), ...listing(directory).map((file) => file.path + file.stamp)]
    : [];
  const key = [directory, ...stamps].join('\n');
  if (latest?.key !== key) latest = { key, reading: readContent(directory, { drafts }) };

  const { content, problems } = await latest.reading;
  if (!content) throw new ContentError(problems);
  return content;
}

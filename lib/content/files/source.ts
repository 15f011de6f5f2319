/** One Markdown file, read as far as it can be without knowing about any other. */
import { readFileSync } from 'node:fs';
import type { Root } from 'mdast';
import { LIMITS } from '../limits';
import { parseMarkdown } from '../markdown/parse';
import { attempt, Mistake, type Report } from '../problems';
import { megabytes } from '../wording';
import { decode } from './decode';
import type { TypedField } from './field-lines';
import { splitFrontmatter } from './frontmatter';
import { remember } from './remember';
import type { ContentFile } from './scan';
import { withoutSecrets } from './secrets';

export interface Source {
  /** Each is undefined if a mistake kept it from being read. */
  fields?: TypedField[];
  tree?: Root;
  mistakes: { line: number; message: string }[];
}

export const CANNOT_OPEN =
  'This cannot be opened. Close any program that is using it, or copy the file here again.';

function bytesOf(file: ContentFile): Buffer {
  if (file.size > LIMITS.markdownBytes) {
    throw new Mistake(
      `This file is ${megabytes(file.size)}, and the limit is ${megabytes(LIMITS.markdownBytes)}. ` +
        'Split it into shorter pages, and keep pictures in files of their own.',
    );
  }
  try {
    return readFileSync(/*turbopackIgnore: true*/ file.absolute);
  } catch {
    throw new Mistake(CANNOT_OPEN);
  }
}

function read(file: ContentFile): Source {
  const mistakes: Source['mistakes'] = [];
  const report: Report = (line, message) => void mistakes.push({ line, message });
  const text = attempt(
    () => decode(bytesOf(file), report),
    (message) => report(1, message),
  );
  const parts = text === undefined ? text : splitFrontmatter(withoutSecrets(text, report), report);
  return { fields: parts?.fields, tree: parts && parseMarkdown(parts.body, report), mistakes };
}

export function readSource(file: ContentFile): Source {
  return remember(file, read);
}

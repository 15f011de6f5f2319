/** Finds the fields between the two `---` lines, and the body below them. */
import matter from 'gray-matter';
import { LIMITS, quote, type ReportProblem } from '../problems';
import { readRawFields, type RawField } from './raw-fields';

export interface Frontmatter {
  fields: RawField[];
  /** False if a line among the fields could not be read, so a field may be there but not found. */
  hasAllFields: boolean;
  /** With blank lines in place of the fields, so that its line numbers are the file's. */
  body: string;
  /** The line of the second `---`, or 0 if the file has none. */
  end: number;
}

const FENCE = '---';
/** What Word or a phone makes of three hyphens, or a miscount of them. */
const NEARLY_A_FENCE = /^(?:[\p{Pd}−_=+]{2,}|[—–]|(?:- ){2}-)$/u;
const AUTOCORRECT = 'If your program turns hyphens into dashes, switch off its autocorrect.';

/** Undefined when the fences are too broken to tell the fields from the body. */
export function splitFrontmatter(
  text: string,
  names: string[],
  report: ReportProblem,
): Frontmatter | undefined {
  const refuse = (index: number, message: string): undefined => void report(index + 1, message);
  const lines = text.split('\n');
  const start = lines.findIndex((line) => line.trim() !== '');
  const opening = lines[start]?.trim() ?? '';

  if (opening !== FENCE) {
    if (!opening.startsWith(FENCE) && !NEARLY_A_FENCE.test(opening)) {
      return { fields: [], hasAllFields: true, body: text, end: 0 };
    }
    const advice = opening.startsWith(FENCE) ? 'Delete the rest of the line.' : AUTOCORRECT;
    return refuse(start, `${quote(opening)} must be just three hyphens: ---. ${advice}`);
  }

  // A wrapped value may have a line of dashes, with the real fence below it.
  const isWrapped = (index: number): boolean =>
    /^ {2}.*(\n.+|\n(?=\n ))*?\n---$/m.exec(
      lines.slice(index, index + LIMITS.fieldLines).join('\n'),
    )?.index === 0;
  const end = lines.findIndex(
    (line, index) => index > start && NEARLY_A_FENCE.test(line.trim()) && !isWrapped(index),
  );
  const closing = lines[end]?.trim();
  if (closing === undefined) {
    return refuse(start, 'The fields start here but never end. Add a line of --- after the last.');
  }
  if (closing !== FENCE) {
    return refuse(end, `${quote(closing)} must be just three hyphens: ---. ${AUTOCORRECT}`);
  }
  if (end - start > LIMITS.fieldLines) {
    const advice = 'Keep them to one short line each, and check that --- follows the last.';
    return refuse(start, `The fields take more than ${LIMITS.fieldLines} lines. ${advice}`);
  }

  let hasAllFields = true;
  const reportLine: ReportProblem = (...problem) => {
    hasAllFields = false;
    report(...problem);
  };
  // The fences are rewritten, so gray-matter never sees a language such as `---js` to run.
  const block = lines.slice(start + 1, end).map((line) => line.replace(/^---/, ' ---'));
  const { data, content } = matter([FENCE, ...block, FENCE, ...lines.slice(end + 1)].join('\n'), {
    engines: {
      yaml: (source) => ({ fields: readRawFields(source, start + 1, names, reportLine) }),
    },
  });
  const fields = (data as Partial<Frontmatter>).fields ?? [];
  return { fields, hasAllFields, body: '\n'.repeat(end + 1) + content, end: end + 1 };
}

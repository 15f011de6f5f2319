/** What the server's log says of a job or a build. */
import type { LeftBehind } from '../model/checks';
import type { Job } from '../model/publishing';

export function leftBehindLines(leftBehind: LeftBehind[]): string[] {
  return leftBehind.map(({ path, problems: [first] }) => {
    const why = first ? ` ${first.path}:${first.line}: ${first.message}` : '';
    return `The change by hand to ${path} stays behind.${why}`;
  });
}

export function outcomeOf(job: Job): string {
  const { title, stage, cause, detail, notCopied, isCopyOnly, leftBehind = [] } = job;
  const outcome = stage === 'live' ? `Published: ${title}.` : `Not published: ${title}. ${cause}`;
  const copy = notCopied
    ? 'PUBLISH_COMMAND did not succeed, so the site may not have been copied.'
    : isCopyOnly && 'PUBLISH_COMMAND was tried again, and succeeded.';
  return [!isCopyOnly && outcome, ...leftBehindLines(leftBehind), copy, detail]
    .filter(Boolean)
    .join('\n');
}

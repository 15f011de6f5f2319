/** The JSON that the server sends to the script on a file's screen. */
import type { CheckResult, Mark } from './checks';
import type { Version } from './files';
import type { MoneyWarning } from './money';
import type { Job } from './publishing';

/** What the latest check says, as a file's screen shows it. */
export interface ShownCheck {
  /** The line of the file on which the text starts. */
  firstLine: number;
  /** The problems and notes in this file. */
  marks: (Mark & { stops: boolean })[];
  /** This is for the summary in the publish bar. */
  checked: Omit<CheckResult, 'preview'> & { moneyWarning?: MoneyWarning };
  hasConflict: boolean;
}

/** The response to each autosave. */
export interface AutosaveResponse extends ShownCheck, Pick<CheckResult, 'preview'> {
  version: Version;
  isChanged: boolean;
  /** Something that a colleague did, which the typist should know. Reloading shows the result. */
  notice?: string;
}

export interface ProgressResponse {
  /** The file's latest job, if it has one. */
  job?: Job;
  /** Where the file is on the site, once the job is over. */
  href?: string;
  isRunning: boolean;
  isChanged: boolean;
}

/** The JSON that the server sends to the script on a file's screen. */
import type { CheckResult, Mark } from './checks';
import type { Version } from './files';

/** The response to each autosave. */
export interface AutosaveResponse extends Pick<CheckResult, 'preview'> {
  version: Version;
  isChanged: boolean;
  /** Something that a colleague did, which the typist should know. Reloading shows the result. */
  notice?: string;
  firstLine: number;
  /** The problems and notes in this file. */
  marks: (Mark & { stops: boolean })[];
  /** The summary at the top of the form. */
  summaryHtml: string;
}

export interface ProgressResponse {
  html: string;
  isRunning: boolean;
  isChanged: boolean;
}

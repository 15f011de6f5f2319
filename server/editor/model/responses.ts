/** The JSON that the server sends to the script on a file's screen. */
import type { Checked, Mark } from './checks';
import type { Version } from './files';

/** The answer to each save during typing. */
export interface Saved extends Pick<Checked, 'preview'> {
  version: Version;
  isChanged: boolean;
  firstLine: number;
  /** Those in this file. */
  marks: (Mark & { stops: boolean })[];
  /** The summary at the top of the form. */
  summaryHtml: string;
}

export interface Progress {
  html: string;
  isRunning: boolean;
  isChanged: boolean;
}

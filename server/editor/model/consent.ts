/** A file that a restore leaves as it is, so that a learner's story or photo does not come back. */
export interface LeftFile {
  path: string;
  /** What staff call that file. */
  title: string;
  /** The reason, as a sentence for staff. */
  why: string;
}

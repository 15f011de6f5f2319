/** A file that a restore leaves as it is, such as a learner's story that must not come back. */
export interface LeftFile {
  path: string;
  /** What staff call that file. */
  title: string;
  /** The reason, as a sentence for staff. */
  why: string;
  /** This is set if it is left for unpublished work, and not for a learner's sake. */
  isInUse?: true;
}

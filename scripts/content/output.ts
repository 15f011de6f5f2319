export interface Output {
  out(text: string): void;
  error(text: string): void;
}

/** The exit status: done, something to mend, or a command that was typed wrongly. */
export type Status = 0 | 1 | 2;

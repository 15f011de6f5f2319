/** What each command of `submissions` is given, and how it reads its arguments. */
import { readReference } from '@/lib/forms/payment';
import { tidyEmail, tidyLine, tidyPhone } from '@/lib/forms/tidy';
import { isPhone } from '@/lib/forms/validate';
import type { Settings } from '../settings';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { CommandError } from '../support/reporting';
import { headline } from './listing';

/** Puts a question to the person at the terminal, and gives whether they said yes. */
export type Ask = (question: string) => Promise<boolean>;

export interface Invocation {
  store: Store;
  settings: Settings;
  args: string[];
  options: { format?: string; output?: string; email?: string; phone?: string; yes?: boolean };
  /** Missing when nobody is there to answer. */
  ask?: Ask;
}

/** Each command gives the lines to print. */
export type Lines = Promise<string[]>;

export function find(store: Store, typed = ''): Submission {
  const record = store.submissions.find(readReference(typed) ?? '');
  if (record) return record;
  throw new CommandError(`No form has the reference "${typed}". One looks like A-4829-1736.`);
}

/** The address is tidied as the form tidies it, so that a pasted address matches. */
export function readEmail(typed: string): string {
  if (!typed.includes('@')) throw new CommandError(`"${typed}" is not an e-mail address.`);
  return tidyEmail(tidyLine(typed));
}

export function readPhone(typed: string): string | undefined {
  const phone = tidyPhone(tidyLine(typed));
  return isPhone(phone) ? phone : undefined;
}

export function indented(records: Submission[]): string[] {
  return records.map((record) => `  ${headline(record)}`);
}

/** `submissions export`. */
import { createWriteStream, openSync } from 'node:fs';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { EXPORTERS } from '../enrolment/export';
import { OWNER_ONLY } from '../store/database';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { CommandError } from '../support/reporting';
import { indented, readEmail, readPhone, type Invocation, type Lines } from './invocation';
import { writeNewFile } from './new-file';

/** The records of the one person that the options name, or undefined if they name nobody. */
function sentByOne(
  store: Store,
  { email, phone }: Invocation['options'],
): Submission[] | undefined {
  if (phone === undefined)
    return email === undefined ? undefined : [...store.submissions.sentBy(readEmail(email))];
  if (email !== undefined) throw new CommandError('Give --email or --phone, not both.');
  if (!readPhone(phone)) throw new CommandError(`"${phone}" is not a phone number.`);
  return [...store.submissions.withPhone(phone)];
}

export async function exportAll({ store, options }: Invocation): Lines {
  const { format, output, email, phone } = options;
  const exporter = EXPORTERS.get((format ?? extname(output ?? '').slice(1)).toLowerCase());
  if (!exporter)
    throw new CommandError('Add "--format csv" for a spreadsheet, or "--format json".');
  const theirs = sentByOne(store, options);
  if (theirs?.length === 0) {
    throw new CommandError(
      `No form came from ${email ?? phone}, so nothing was exported. Check the spelling.`,
    );
  }
  const text = exporter(theirs ?? store.submissions.all());
  if (output === undefined) {
    await pipeline(text, process.stdout, { end: false }).catch((error) => {
      if (error.code !== 'EPIPE') throw error;
    });
    return [];
  }
  const path = await writeNewFile(output, (file) =>
    pipeline(text, createWriteStream(file, { fd: openSync(file, 'wx', OWNER_ONLY) })),
  );
  // One address may be a caseworker's, and a copy must go only to the person that it is about.
  return [`Exported to ${path}`, ...indented(theirs ?? [])];
}

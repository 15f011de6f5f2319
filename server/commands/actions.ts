/** What each command of `submissions` does and says. The work itself is in store/ and mail/. */
import { createWriteStream, existsSync, openSync, rmSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { readReference } from '@/lib/forms/payment';
import { tidyEmail, tidyLine, tidyPhone } from '@/lib/forms/tidy';
import { isPhone } from '@/lib/forms/validate';
import { alarmLine, currentAlarms } from '../alarms';
import { backUpWebsite, deleteOldWebsites } from '../editor/backup';
import { whoAndWhat } from '../enrolment/describe';
import { EXPORTERS } from '../enrolment/export';
import * as steps from '../enrolment/steps';
import { composeTestMail } from '../mail/messages';
import { sendMail } from '../mail/smtp';
import type { Settings } from '../settings';
import { readManifest } from '../site/snapshot';
import { backUp, deleteOldBackups } from '../store/backup';
import { explainFailure, isDamage, OWNER_ONLY, verify, whenFree } from '../store/database';
import { clearTraces, dueForPurge, purge, purgeDoubt } from '../store/retention';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { CommandError, errorCode, plural } from '../support/reporting';
import { ukTime, ukTimeInWords } from '../support/time';
import { headline, listLines, showLines } from './list';

/** Puts a question to the person at the terminal, and gives whether they said yes. */
export type Ask = (question: string) => Promise<boolean>;

export interface Request {
  store: Store;
  settings: Settings;
  args: string[];
  options: { format?: string; output?: string; email?: string; phone?: string; yes?: boolean };
  /** Missing when nobody is there to answer. */
  ask?: Ask;
}

/** Each action gives the lines to print. */
type Lines = Promise<string[]>;

function find(store: Store, typed = ''): Submission {
  const record = store.submissions.find(readReference(typed) ?? '');
  if (record) return record;
  throw new CommandError(`No form has the reference "${typed}". One looks like A-4829-1736.`);
}

/** Tidied as the form tidies it, so that a pasted address matches. */
function readEmail(typed: string): string {
  if (!typed.includes('@')) throw new CommandError(`"${typed}" is not an e-mail address.`);
  return tidyEmail(tidyLine(typed));
}

function readPhone(typed: string): string | undefined {
  const phone = tidyPhone(tidyLine(typed));
  return isPhone(phone) ? phone : undefined;
}

function indented(records: Submission[]): string[] {
  return records.map((record) => `  ${headline(record)}`);
}

/** Alarms come last, where a long list cannot scroll them away. */
export async function list({ store }: Request): Lines {
  return [...listLines(store), ...currentAlarms(store).flatMap((alarm) => ['', alarmLine(alarm)])];
}

export async function status({ store }: Request): Lines {
  await verify(store.db.name);
  const alarms = currentAlarms(store);
  if (alarms.length > 0) throw new CommandError(alarms.map(alarmLine).join('\n\n'));
  return ['The database is sound, and there are no alarms.'];
}

export async function show({ store, args }: Request): Lines {
  return showLines(store, find(store, args[0]));
}

export async function done({ store, args }: Request): Lines {
  const record = find(store, args[0]);
  const name = `${record.reference} (${whoAndWhat(record)})`;
  if (record.doneAt) return [`${name} was already done, at ${ukTime(record.doneAt)}.`];
  const { reference } = record;
  await whenFree(() => steps.markContacted(store, { reference, who: 'Someone at the terminal' }));
  return [`${name} is done.`];
}

export async function redate({ store, args }: Request): Lines {
  const records = args.map((typed) => find(store, typed));
  await whenFree(() =>
    store.commit(() => records.forEach(({ reference }) => store.submissions.redate(reference))),
  );
  return records.map(
    ({ reference, receivedAt }) => `${reference} is now dated today, not ${ukTime(receivedAt)}.`,
  );
}

/** Finishes this deletion, and any earlier one that was cut short. `said` is what has been done. */
async function finishDeleting(store: Store, said: string[] = []): Lines {
  try {
    const cleared = await clearTraces(store);
    return cleared && said.length === 0
      ? ['The last traces of an earlier deletion are now gone.']
      : said;
  } catch (error) {
    const unfinished =
      `Not finished: traces of deleted forms are still in the database file. ${explainFailure(error)} ` +
      'Mend that, then run this again.';
    throw new CommandError([...said, unfinished].join('\n'));
  }
}

export async function erase({ store, args: [typed = ''], options, ask }: Request): Lines {
  const reference = readReference(typed);
  const phone = readPhone(typed);
  if (!reference && !phone && !typed.includes('@')) {
    throw new CommandError(
      `"${typed}" is not an e-mail address, or a reference like A-4829-1736, or a phone number.`,
    );
  }
  const records = reference
    ? [store.submissions.find(reference)].filter((record) => record !== undefined)
    : [
        ...(phone
          ? store.submissions.withPhone(phone)
          : store.submissions.sentBy(readEmail(typed))),
      ];
  const payments = reference || phone ? [] : store.payments.unmatchedFrom(readEmail(typed));
  if (records.length + payments.length === 0) {
    const none = reference
      ? `No form has the reference ${reference}`
      : `No form came from ${phone ?? readEmail(typed)}`;
    const finished = await finishDeleting(store);
    if (finished.length > 0) return [...finished, `Nothing is now held under ${typed.trim()}.`];
    throw new CommandError(`${none}, so nothing was erased. Check the spelling.`);
  }

  const unmatched =
    payments.length > 0 ? ` and ${plural(payments.length, 'unmatched payment')}` : '';
  const count = plural(records.length, 'form') + unmatched;
  const question = [...indented(records), `Erase ${count} for good?`].join('\n');
  if (ask && !options.yes && !(await ask(question))) {
    throw new CommandError('Nothing was erased. To erase one form, give its reference.');
  }
  await whenFree(() => store.delete(records, payments));
  const erased = await finishDeleting(store, [`Erased ${count}:`, ...indented(records)]);
  return [...erased, 'Now delete any e-mails, exports and backups that hold them.'];
}

export async function confirmPurge({ store, options, ask }: Request): Lines {
  const doubt = purgeDoubt(store);
  if (!doubt) return [...(await finishDeleting(store)), 'No purge is on hold.'];
  const records = dueForPurge(store);
  const count = plural(records.length, 'form');
  const facts = [
    ...indented(records),
    doubt,
    `The clock says ${ukTimeInWords(Date.now())}. Forms are kept for ${plural(store.facts.get('retention-days')!, 'day')}.`,
    'To keep a form whose date is wrong, first run "submissions redate REFERENCE".',
  ].join('\n');
  if (!options.yes) {
    if (!ask) throw new CommandError(`${facts}\nNothing was deleted. To delete them, add --yes.`);
    if (!(await ask(`${facts}\nDelete ${count} for good?`)))
      throw new CommandError('Nothing was deleted.');
  }
  await whenFree(() => purge(store, records));
  return finishDeleting(store, [`Deleted ${count}.`]);
}

/** Never replaces a file: a slip of the keyboard could name the database or the last backup. */
async function writeNewFile(name: string, write: (path: string) => unknown): Promise<string> {
  const path = resolve(name);
  if (existsSync(path)) throw new CommandError(`${path} already exists. Choose another name.`);
  try {
    await write(path);
    return path;
  } catch (error) {
    if (existsSync(path)) rmSync(path);
    if (isDamage(error) || error instanceof CommandError) throw error;
    throw new CommandError(
      `Cannot write ${path} (${errorCode(error)}). Check that its folder exists and has room.`,
    );
  }
}

/** Undefined if nobody is named. */
function sentByOne(store: Store, { email, phone }: Request['options']): Submission[] | undefined {
  if (phone === undefined)
    return email === undefined ? undefined : [...store.submissions.sentBy(readEmail(email))];
  if (email !== undefined) throw new CommandError('Give --email or --phone, not both.');
  if (!readPhone(phone)) throw new CommandError(`"${phone}" is not a phone number.`);
  return [...store.submissions.withPhone(phone)];
}

export async function exportAll({ store, options }: Request): Lines {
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

export async function backup({ store, args: [name = ''] }: Request): Lines {
  return [`Backed up to ${await writeNewFile(name, (path) => backUp(store, path))}`];
}

export async function nightlyBackup({ store, settings, args: [folder = ''] }: Request): Lines {
  const stamp = new Date().toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  const path = await writeNewFile(join(folder, `submissions-${stamp}.db`), (file) =>
    backUp(store, file),
  );
  const lines = [`Backed up to ${path}`];
  const tellSpared = (names: string[], what: string): void =>
    void lines.push(
      ...names.map((name) => `Kept ${name}: it may hold ${what}, or the clock is in doubt.`),
    );
  tellSpared(await deleteOldBackups(store, folder, path), 'forms that the database does not');

  const website = await backUpWebsite(settings, resolve(folder), stamp).catch((error: Error) => {
    throw new CommandError([...lines, error.message].join('\n'));
  });
  if (website) {
    lines.push(`Backed up the website to ${website}`);
    const spared = await deleteOldWebsites(website, Boolean(purgeDoubt(store)));
    tellSpared(spared, 'changes that the history does not');
  }
  await whenFree(() => store.facts.set('backed-up-at', Date.now()));
  return lines;
}

/** Needs no database, so that it works before the server has ever run. */
export async function testMail(settings: Settings & { outDir: string }, typed?: string): Lines {
  if (!settings.smtpUrl)
    throw new CommandError('SMTP_URL is not set. See "Set up mail" in docs/running.md.');
  const site = await readManifest(settings.outDir).catch(() => {
    throw new CommandError(
      `There is no built site in ${settings.outDir}. Run "npm run build" first.`,
    );
  });
  const message = composeTestMail(settings, site, typed && readEmail(typed));
  const route = `from ${message.from.address} to ${message.to.address}, through ${new URL(settings.smtpUrl).host}`;
  const refusal = await sendMail(settings.smtpUrl, message);
  if (refusal) throw new CommandError(`The test was not sent ${route}.\n${refusal.reason}.`);
  return [
    `The test was sent ${route}.`,
    'Check that it arrives, and look in the junk folder too. If you changed .env, restart the server.',
  ];
}

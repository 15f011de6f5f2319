import { createWriteStream, existsSync, openSync, rmSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Database } from 'better-sqlite3';
import { tidyEmail, tidyLine } from '@/lib/forms/tidy';
import { whoAndWhat } from '../store/describe';
import { errorCode, CommandError, plural } from '../support/reporting';
import { backUp } from '../store/backup';
import { emptyLog, OWNER_ONLY } from '../store/database';
import { readReference } from '../store/reference';
import type { Submission, Submissions } from '../store/submissions';
import { ukTime } from '../support/time';
import { EXPORTERS } from './export';
import { listLines, showLines } from './list';

interface Request {
  db: Database;
  store: Submissions;
  argument: string;
  options: { format?: string; output?: string; email?: string };
}

interface Action {
  /** What its one argument is, if it takes one. */
  needs?: string;
  /** Gives the lines to print. */
  run: (request: Request) => string[] | Promise<string[]>;
}

function find({ store, argument }: Request): Submission {
  const submission = store.find(readReference(argument) ?? '');
  if (submission) return submission;
  throw new CommandError(`No form has the reference "${argument}". One looks like A-4829-1736.`);
}

function done(request: Request): string[] {
  const submission = find(request);
  const name = `${submission.reference} (${whoAndWhat(submission)})`;
  if (submission.doneAt) return [`${name} was already done, at ${ukTime(submission.doneAt)}.`];
  request.store.markDone(submission.reference);
  return [`${name} is done.`];
}

/** Tidied as the form tidies it, so that a pasted address matches. */
function readEmail(typed: string): string {
  if (!typed.includes('@')) throw new CommandError(`"${typed}" is not an e-mail address.`);
  return tidyEmail(tidyLine(typed));
}

function erase({ db, store, argument }: Request): string[] {
  const email = readEmail(argument);
  const references = store.erase(email);
  if (references.length === 0) {
    throw new CommandError(
      `No form came from ${email}, so nothing was erased. Check the spelling.`,
    );
  }
  // Rewrites the file, leaving no scrap of a deleted row in it.
  db.exec('VACUUM');
  return [
    `Erased ${plural(references.length, 'form')}: ${references.join(', ')}.`,
    ...(emptyLog(db) ? [] : ['The database is busy. Restart the server to clear the last traces.']),
    'Now delete any e-mails, exports and backups that hold them.',
  ];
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
    throw new CommandError(
      `Cannot write ${path} (${errorCode(error)}). Check that its folder exists and has room.`,
    );
  }
}

async function exportAll({
  store,
  options: { format, output, email },
}: Request): Promise<string[]> {
  const exporter = EXPORTERS.get((format ?? extname(output ?? '').slice(1)).toLowerCase());
  if (!exporter)
    throw new CommandError('Add "--format csv" for a spreadsheet, or "--format json".');
  const text = exporter(email === undefined ? store.all() : store.sentBy(readEmail(email)));
  if (output === undefined) {
    await pipeline(text, process.stdout, { end: false }).catch((error) => {
      if (error.code !== 'EPIPE') throw error;
    });
    return [];
  }
  const path = await writeNewFile(output, (file) =>
    pipeline(text, createWriteStream(file, { fd: openSync(file, 'wx', OWNER_ONLY) })),
  );
  return [`Exported to ${path}`];
}

async function backup({ db, argument }: Request): Promise<string[]> {
  return [`Backed up to ${await writeNewFile(argument, (path) => backUp(db, path))}`];
}

export const ACTIONS = new Map<string, Action>([
  ['list', { run: ({ store }) => listLines(store) }],
  ['show', { needs: 'one reference', run: (request) => showLines(request.store, find(request)) }],
  ['done', { needs: 'one reference', run: done }],
  ['export', { run: exportAll }],
  ['erase', { needs: 'one e-mail address', run: erase }],
  ['backup', { needs: 'one file name', run: backup }],
]);

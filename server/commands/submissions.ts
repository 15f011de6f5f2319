import { statSync } from 'node:fs';
import { createInterface } from 'node:readline/promises';
import { parseArgs } from 'node:util';
import type { Settings } from '../settings';
import { BACKUP_DAYS } from '../store/backup';
import { databasePath, explainFailure, openDatabase } from '../store/database';
import { Store } from '../store/store';
import { CommandError, errorCode } from '../support/reporting';
import { backup, nightlyBackup } from './backup';
import { confirmPurge, erase } from './erase';
import { exportAll } from './export';
import type { Ask, Invocation } from './invocation';
import { done, list, redate, show, status } from './records';
import { testMail } from './test-mail';

const USAGE = `Usage: npm run submissions -- COMMAND    (or: charity-site submissions COMMAND)

  list                   What is waiting, oldest first, and any alarms
  show REFERENCE         One form in full
  done REFERENCE         Take a form off the list
  export                 Every form, with:
    --format csv|json      csv opens in Excel
    --output FILE          Write a new file, not to the screen
    --email ADDRESS        Only the forms from one address
    --phone NUMBER         Only the forms with one phone number
  erase REFERENCE|EMAIL  Delete one form, or all from one address, for good (--yes: do not ask)
  erase PHONE            The same, for all with one phone number

  status                 Check the database, and list the alarms
  test-mail [ADDRESS]    Send one message, and explain any failure
  backup FILE            Copy the database to a new file, even while the site runs
  nightly-backup FOLDER  Back up the forms and the website, and delete backups over ${BACKUP_DAYS} days old
  purge                  Confirm a deletion of old forms that is on hold (--yes: do not ask)
  redate REFERENCE...    Date forms today, if they came while the clock was wrong`;

const TEXT = { type: 'string' } as const;
const OPTIONS = {
  format: TEXT,
  output: TEXT,
  email: TEXT,
  phone: TEXT,
  yes: { type: 'boolean' },
} as const;

interface Command {
  /** Missing for the one command that needs no database. */
  run?: (invocation: Invocation) => Promise<string[]>;
  /** Its arguments in words, then the fewest and the most. */
  needs?: [string, number, number];
  options?: string[];
}

const COMMANDS = new Map<string, Command>([
  ['list', { run: list }],
  ['show', { run: show, needs: ['one reference', 1, 1] }],
  ['done', { run: done, needs: ['one reference', 1, 1] }],
  ['export', { run: exportAll, options: ['format', 'output', 'email', 'phone'] }],
  [
    'erase',
    {
      run: erase,
      needs: ['one e-mail address or reference, or a phone number in quotes', 1, 1],
      options: ['yes'],
    },
  ],
  ['status', { run: status }],
  ['test-mail', { needs: ['one e-mail address, or none', 0, 1] }],
  ['backup', { run: backup, needs: ['one file name', 1, 1] }],
  ['nightly-backup', { run: nightlyBackup, needs: ['one folder', 1, 1] }],
  ['purge', { run: confirmPurge, options: ['yes'] }],
  ['redate', { run: redate, needs: ['one or more references', 1, Infinity] }],
]);

function misuse(fault: string): CommandError {
  return new CommandError(`${fault}\n\n${USAGE}`);
}

function readArguments(
  name: string,
  command: Command,
  typed: string[],
): Pick<Invocation, 'args' | 'options'> {
  let parsed;
  try {
    parsed = parseArgs({ args: typed, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(`${(error as Error).message.split('. ')[0]}.`);
  }
  const { values: options, positionals: args } = parsed;
  const stray = Object.keys(options).find((option) => !command.options?.includes(option));
  if (stray) throw misuse(`"${name}" does not take --${stray}.`);
  const [needs, fewest, most] = command.needs ?? ['', 0, 0];
  if (args.length < fewest || args.length > most) {
    throw misuse(`"${name}" ${needs ? `needs ${needs}` : `does not take "${args[0]}"`}.`);
  }
  return { args, options };
}

/** An empty database made in the wrong folder would say that nobody is waiting. */
function checkExists(path: string): void {
  try {
    statSync(path);
  } catch (error) {
    throw new CommandError(
      errorCode(error) === 'ENOENT'
        ? `There is no database at ${path}. The server makes it when it first starts. Check DATA_DIR.`
        : `Cannot read ${path} (${errorCode(error)}). Run this as the server's own user.`,
    );
  }
}

/** Gives undefined in a script, where nobody can answer. */
export function askAtTerminal(): Ask | undefined {
  if (!process.stdin.isTTY) return undefined;
  return async (question) => {
    process.stderr.write(`${question} Type yes or no: `);
    for await (const answer of createInterface(process.stdin))
      return /^y(es)?$/i.test(answer.trim());
    return false;
  };
}

export async function withStore(
  dataDir: string,
  work: (store: Store) => Promise<string[]>,
): Promise<string[]> {
  checkExists(databasePath(dataDir));
  const db = await openDatabase(dataDir);
  try {
    return await work(new Store(db));
  } catch (error) {
    if (!errorCode(error).startsWith('SQLITE')) throw error;
    throw new CommandError(`That could not be finished. ${explainFailure(error)}`);
  } finally {
    db.close();
  }
}

export async function runSubmissions(
  [name = '', ...typed]: string[],
  settings: Settings & { outDir: string },
  ask?: Ask,
): Promise<void> {
  if (name === 'help' || name === '--help') return console.log(USAGE);
  const command = COMMANDS.get(name);
  if (!command) throw misuse(name ? `There is no command "${name}".` : 'Give a command.');
  const { args, options } = readArguments(name, command, typed);
  const { run } = command;
  const lines = run
    ? await withStore(settings.dataDir, (store) => run({ store, settings, args, options, ask }))
    : await testMail(settings, args[0]);
  if (lines.length > 0) console.log(lines.join('\n'));
}

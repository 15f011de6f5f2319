import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { errorCode, CommandError } from '../support/reporting';
import { databasePath, openDatabase } from '../store/database';
import { Submissions } from '../store/submissions';
import { ACTIONS } from './actions';

const USAGE = `Usage: npm run submissions -- COMMAND    (or: charity-site submissions COMMAND)

  list              What is waiting, oldest first
  show REFERENCE    One form in full
  done REFERENCE    Take a form off the list
  export            Every form, with:
    --format csv|json    csv opens in Excel
    --output FILE        Write a new file, not to the screen
    --email ADDRESS      Only one person's forms
  erase EMAIL       Delete every form from one e-mail address, for good
  backup FILE       Copy the database to a new file, even while the site runs`;

const TEXT = { type: 'string' } as const;
const OPTIONS = { format: TEXT, output: TEXT, email: TEXT };

function misuse(fault: string): CommandError {
  return new CommandError(`${fault}\n\n${USAGE}`);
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

export async function runSubmissions([name, ...args]: string[], dataDir: string): Promise<void> {
  if (name === 'help' || name === '--help') return console.log(USAGE);
  const action = ACTIONS.get(name ?? '');
  if (!action) throw misuse(name ? `There is no command "${name}".` : 'Give a command.');

  let parsed;
  try {
    parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw misuse(`${(error as Error).message.split('. ')[0]}.`);
  }
  const { values: options, positionals } = parsed;
  if (name !== 'export' && Object.keys(options).length > 0) {
    throw misuse(`"${name}" takes no options.`);
  }
  if (positionals.length !== (action.needs ? 1 : 0)) {
    throw misuse(
      `"${name}" ${action.needs ? `needs ${action.needs}` : `does not take "${positionals[0]}"`}.`,
    );
  }

  checkExists(databasePath(dataDir));
  const db = await openDatabase(dataDir);
  try {
    const store = new Submissions(db);
    const lines = await action.run({ db, store, argument: positionals[0] ?? '', options });
    if (lines.length > 0) console.log(lines.join('\n'));
  } catch (error) {
    if (!errorCode(error).startsWith('SQLITE')) throw error;
    throw new CommandError(`The database could not finish that (${(error as Error).message}).`);
  } finally {
    db.close();
  }
}

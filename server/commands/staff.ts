import { CODE_MINUTES, ROLES, type Person } from '@/lib/model/staff';
import type { Settings } from '../settings';
import { Staff } from '../store/staff';
import type { Store } from '../store/store';
import { CommandError } from '../support/reporting';
import { withStore } from './submissions';

const USAGE = `Usage: npm run staff -- COMMAND    (or: charity-site staff COMMAND)

  add EMAIL NAME   Let someone sign in to the office, and print their first code
    --editor         They work on the website, and never see a form
  code EMAIL       Print a new code, such as when mail is not working
  list             Who may sign in
  remove EMAIL     Remove someone, and sign them out everywhere`;

async function codeLines({ db }: Store, person: Person): Promise<string[]> {
  const { SignIns } = await import('../office/shell/sign-ins');
  const { short, long } = await new SignIns(db).codes.print(person);
  return [
    `Code: ${short}`,
    `It works once, for ${CODE_MINUTES} minutes, at /office/sign-in?have=code on this site.`,
    `If it is refused, use the long code: ${long}`,
  ];
}

function named(staff: Staff, email: string): Person {
  const person = staff.find(email);
  if (!person) throw new CommandError(`${email} is not on the staff. "staff list" shows who is.`);
  return person;
}

type Action = (store: Store, staff: Staff) => Promise<string[]>;

function actionFor(command: string, typed: string[]): Action | undefined {
  const isEditor = command === 'add' && typed.includes('--editor');
  const args = typed.filter((arg) => !(isEditor && arg === '--editor'));
  const stray = args.find((arg) => arg.startsWith('--'));
  if (stray) throw new CommandError(`"${command}" does not take ${stray}.\n\n${USAGE}`);
  const [email, ...name] = args;

  if (command === 'list' && !email) {
    return async (_store, staff) => {
      const lines = staff.all().map((each) => `${each.email}  ${each.name} (${each.role})`);
      return lines.length > 0 ? lines : ['Nobody has been added yet.'];
    };
  }
  if (!email) return undefined;
  if (command === 'add' && name.length > 0) {
    return async (store, staff) => {
      const added = staff.add(email, name.join(' '), isEditor ? 'editor' : 'office');
      if (!('id' in added)) throw new CommandError(Object.values(added).join('\n'));
      return [`Added ${added.name}. ${ROLES[added.role].can}`, ...(await codeLines(store, added))];
    };
  }
  if (name.length > 0) return undefined;
  if (command === 'code') return (store, staff) => codeLines(store, named(staff, email));
  if (command !== 'remove') return undefined;
  return async (_store, staff) => {
    const person = named(staff, email);
    const warnings = staff.isLastInOffice(person)
      ? ['Nobody can now read the forms in the browser. Add someone with "staff add".']
      : [];
    staff.remove(person);
    return [`Removed ${person.name}.`, ...warnings];
  };
}

export async function runStaff(
  [command = '', ...typed]: string[],
  settings: Settings,
): Promise<void> {
  if (command === 'help' || command === '--help') return console.log(USAGE);
  const action = actionFor(command, typed);
  if (!action) throw new CommandError(`Give one of these commands, as it is shown.\n\n${USAGE}`);
  const lines = await withStore(settings.dataDir, (store) => action(store, new Staff(store.db)));
  console.log(lines.join('\n'));
}

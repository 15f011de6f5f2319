import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { Person, Role } from '@/lib/model/staff';
import { statements, type Statements } from './database';

/** This is as strict as better-auth, so that nobody is added who could never sign in. */
const EMAIL = /^(?!\.)(?!.*\.\.)[\w'+.-]*[\w+-]@([a-z\d][a-z\d-]*\.)+[a-z]{2,}$/;
const LONGEST_NAME = 80;

export function signInAddress(typed: string): string {
  return typed.trim().toLowerCase();
}

export function isSignInAddress(email: string): boolean {
  return email.length <= 254 && EMAIL.test(email);
}

export type Faults = Partial<Record<'name' | 'email', string>>;

/** Who may sign in. The table is better-auth's, but reading it here needs none of that loaded. */
export class Staff {
  private readonly sql: Statements;

  constructor(db: Database) {
    this.sql = statements(db);
  }

  all(): Person[] {
    return this.sql<Person>(
      'SELECT id, name, email, role FROM staff ORDER BY name COLLATE NOCASE',
    ).all();
  }

  find(idOrEmail: string): Person | undefined {
    return this.all().find(
      ({ id, email }) => id === idOrEmail || email === signInAddress(idOrEmail),
    );
  }

  /** Adds the person, or says what is wrong. */
  add(typedEmail: string, typedName: string, role: Role): Person | Faults {
    const email = signInAddress(typedEmail);
    const name = typedName.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    const faults: Faults = {};
    if (!name) faults.name = 'Enter their name.';
    if (name.length > LONGEST_NAME) faults.name = `A name can have up to ${LONGEST_NAME} letters.`;
    if (!isSignInAddress(email)) faults.email = 'Enter an email address like name@example.org.';
    else if (this.find(email)) faults.email = 'Someone with that email address is already added.';
    if (faults.name || faults.email) return faults;

    const person = { id: randomUUID(), name, email, role };
    this.sql(
      `INSERT INTO staff (id, name, email, role, emailVerified, createdAt, updatedAt)
       VALUES (:id, :name, :email, :role, 1, :now, :now)`,
    ).run({ ...person, now: new Date().toISOString() });
    return person;
  }

  /** Without this person, nobody could read the forms or add anyone in the browser. */
  isLastInOffice({ id }: Person): boolean {
    const office = this.all().filter(({ role }) => role === 'office');
    return office.length === 1 && office[0]!.id === id;
  }

  setRole({ id }: Person, role: Role): void {
    this.sql('UPDATE staff SET role = ? WHERE id = ?').run(role, id);
  }

  /** Their sign-ins end with them, and so does any code that they were sent. */
  remove({ id }: Person): void {
    this.sql('DELETE FROM staff WHERE id = ?').run(id);
  }
}

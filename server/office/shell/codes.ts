/**
 * The codes that staff sign in with. Each comes as a pair. The short one is easy to type, so wrong
 * tries must use it up. The long one cannot be guessed, so nothing that a stranger does can stop it.
 */
import { createHmac, randomInt } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import {
  CODE_DIGITS,
  CODE_MINUTES,
  CODES_AN_HOUR,
  LONG_CODE_DIGITS,
  LONG_CODE_MINUTES,
  type Person,
} from '@/lib/model/staff';
import { statements, whenFree } from '@/server/store/database';
import { StaffCodes, type StaffCode } from '@/server/store/staff-codes';
import { DAY, HOUR, MINUTE } from '@/server/support/time';

/** The browser that asked has this many wrong tries at a mailed code. All others share as many again. */
const TRIES = 5;
/** This caps the wrong tries at all of one person's mailed short codes together. */
const TRIES_A_DAY = 50;
/** Only someone at the server can make a printed code, so a stranger rarely gets to try one. */
const PRINTED_TRIES = 1000;

export interface CodePair {
  id: number;
  short: string;
  /** In groups of four, as it is shown. */
  long: string;
}

function randomDigits(count: number): string {
  return Array.from({ length: count }, () => randomInt(10)).join('');
}

export class Codes {
  private readonly table: StaffCodes;

  constructor(
    private readonly db: Database,
    private readonly secret: string,
  ) {
    this.table = new StaffCodes(statements(db));
  }

  /** Replaces any code that was printed before. */
  print(person: Person): Promise<CodePair> {
    return this.commit(() => {
      for (const { id, asker } of this.table.of(person.id))
        if (!asker) this.table.setState(id, 'ended');
      return this.add(person, null);
    });
  }

  /** Gives undefined if their inbox has had all that an hour allows. Call `sent` or `notSent` next. */
  forMail(person: Person, browser: string): Promise<CodePair | undefined> {
    return this.commit(() => {
      const mailed = newerThan(HOUR, this.table.of(person.id)).filter(
        ({ asker, state }) => asker && state !== 'ended',
      );
      return mailed.length < CODES_AN_HOUR ? this.add(person, this.hash(browser)) : undefined;
    });
  }

  /** It replaces the short codes that the same browser asked for before. */
  sent(person: Person, { id }: CodePair): Promise<void> {
    return this.commit(() => {
      const all = this.table.of(person.id);
      const asker = all.find((code) => code.id === id)?.asker;
      for (const code of all) {
        if (code.id < id && code.asker === asker && code.state === 'live')
          this.table.setState(code.id, 'replaced');
      }
    });
  }

  /** It does not count towards the hour's codes, and any earlier one still works. */
  notSent({ id }: CodePair): Promise<void> {
    return this.commit(() => this.table.setState(id, 'ended'));
  }

  /** A right code ends all of the person's codes. A wrong one counts against each that it could have been. */
  use(person: Person, typed: string, browser: string): Promise<boolean> {
    return this.commit(() => {
      const all = this.table.of(person.id);
      const [hash, asker] = [this.hash(typed), this.hash(browser)];
      const isLong = typed.length === LONG_CODE_DIGITS;
      const open = isLong
        ? newerThan(LONG_CODE_MINUTES * MINUTE, all).filter(({ state }) => state !== 'ended')
        : shortCodesOpenTo(asker, all);
      const isRight = open.some((code) => hash === (isLong ? code.long : code.short));
      if (isRight) for (const { id } of all) this.table.setState(id, 'ended');
      else if (!isLong) for (const code of open) this.table.countTry(code.id, code.asker === asker);
      return isRight;
    });
  }

  private add({ id: staffId }: Person, asker: string | null): CodePair {
    const madeAt = Date.now();
    const [short, long] = [randomDigits(CODE_DIGITS), randomDigits(LONG_CODE_DIGITS)];
    this.table.keepOnly(madeAt - 2 * DAY, madeAt + MINUTE);
    const id = this.table.add(staffId, {
      short: this.hash(short),
      long: this.hash(long),
      asker,
      madeAt,
    });
    return { id, short, long: long.match(/..../g)!.join(' ') };
  }

  private hash(text: string): string {
    return createHmac('sha256', this.secret).update(text).digest('hex');
  }

  private commit<T>(change: () => T): Promise<T> {
    return whenFree(() => this.db.transaction(change).immediate());
  }
}

function newerThan(age: number, codes: StaffCode[]): StaffCode[] {
  return codes.filter(({ madeAt }) => Math.abs(Date.now() - madeAt) < age);
}

function shortCodesOpenTo(asker: string, all: StaffCode[]): StaffCode[] {
  const live = newerThan(CODE_MINUTES * MINUTE, all).filter(({ state }) => state === 'live');
  const printed = live.filter((code) => !code.asker && code.otherTries < PRINTED_TRIES);
  const mailed = live.filter(
    (code) => code.asker && (code.asker === asker ? code.ownTries : code.otherTries) < TRIES,
  );
  const triesToday = newerThan(DAY + CODE_MINUTES * MINUTE, all)
    .filter((code) => code.asker)
    .reduce((sum, { ownTries, otherTries }) => sum + ownTries + otherTries, 0);
  return [...printed, ...(triesToday + mailed.length <= TRIES_A_DAY ? mailed : [])];
}

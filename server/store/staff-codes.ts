import type { Statements } from './database';

/** One email's codes, or one printed pair. `short`, `long` and `asker` are hashes. */
export interface StaffCode {
  id: number;
  short: string;
  long: string;
  /** The browser that asked for it. A printed code has none. */
  asker: string | null;
  madeAt: number;
  /** Once it is `replaced`, only its long code works. Once it has `ended`, only its wrong tries count. */
  state: 'live' | 'replaced' | 'ended';
  /** Wrong tries by the browser that asked for it, and by any other. */
  ownTries: number;
  otherTries: number;
}

/** The table of sign-in codes. server/office/shell/codes.ts has the rules. */
export class StaffCodes {
  constructor(private readonly sql: Statements) {}

  of(staffId: string): StaffCode[] {
    return this.sql<StaffCode>(
      `SELECT id, short, long, asker, made_at AS madeAt, state, own_tries AS ownTries,
         other_tries AS otherTries FROM staff_codes WHERE staff_id = ?`,
    ).all(staffId);
  }

  add(staffId: string, code: Pick<StaffCode, 'short' | 'long' | 'asker' | 'madeAt'>): number {
    const { lastInsertRowid } = this.sql(
      `INSERT INTO staff_codes (staff_id, short, long, asker, made_at)
       VALUES (:staffId, :short, :long, :asker, :madeAt)`,
    ).run({ staffId, ...code });
    return Number(lastInsertRowid);
  }

  setState(id: number, state: StaffCode['state']): void {
    this.sql('UPDATE staff_codes SET state = ? WHERE id = ?').run(state, id);
    this.sql(
      "DELETE FROM staff_codes WHERE id = ? AND state = 'ended' AND own_tries + other_tries = 0",
    ).run(id);
  }

  countTry(id: number, isOwn: boolean): void {
    this.sql(
      'UPDATE staff_codes SET own_tries = own_tries + ?, other_tries = other_tries + ? WHERE id = ?',
    ).run(Number(isOwn), Number(!isOwn), id);
  }

  /** Codes from the future go too, in case the clock was wrong. */
  keepOnly(from: number, to: number): void {
    this.sql('DELETE FROM staff_codes WHERE made_at NOT BETWEEN ? AND ?').run(from, to);
  }
}

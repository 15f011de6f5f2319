import type { Statements } from './database';

type Fact =
  /** The last time that the clock was believed. */
  | 'clock'
  /** The period that the server last ran with. */
  | 'retention-days'
  /** Set while deleted forms may have left traces in the file. */
  | 'deleted-at'
  /** The last good backup. */
  | 'backed-up-at'
  /** When a server first found that no backup had ever been made. */
  | 'no-backup-since'
  /** When Stripe last sent a thin event, unless it has sent the right kind since. */
  | 'thin-event-at'
  /** When a test from the office last went, or 0 if the last one failed. */
  | 'test-mail-at'
  /** A checksum of the address that it went to. */
  | 'test-mail-to'
  /** When the published website was first ready to launch. */
  | 'launched-at'
  /** When the office was last sent one mail about many forms. */
  | 'flood-mail'
  /** The start of the last day whose morning mail is dealt with. */
  | 'morning-mail';

/** The few numbers that the server and the office's command must both remember. */
export class StoredFacts {
  constructor(private readonly sql: Statements) {}

  get(name: Fact): number | undefined {
    return this.sql<{ value: number }>('SELECT value FROM facts WHERE name = ?').get(name)?.value;
  }

  set(name: Fact, value: number): void {
    this.sql('REPLACE INTO facts VALUES (?, ?)').run(name, value);
  }

  /** Unless it has been set again since `value` was read. */
  clear(name: Fact, value: number): void {
    this.sql('DELETE FROM facts WHERE name = ? AND value = ?').run(name, value);
  }
}

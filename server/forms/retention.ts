import type { Database } from 'better-sqlite3';
import { errorCode, type Log, plural } from '../support/reporting';
import { emptyLog } from '../store/database';
import { Submissions } from '../store/submissions';
import { DAY, HOUR } from '../support/time';

/** Deletes old forms now and every hour. Gives a function that stops it. */
export function keepPurging(db: Database, retentionDays: () => number, log: Log): () => void {
  const submissions = new Submissions(db);

  function purge(): void {
    try {
      const days = retentionDays();
      const purged = submissions.purge(Date.now() - days * DAY);
      if (purged === 0) return;
      emptyLog(db);
      log(`Deleted ${plural(purged, 'form')} older than ${plural(days, 'day')}.`);
    } catch (error) {
      log(`Old forms could not be deleted (${errorCode(error)}). Trying again in an hour.`);
    }
  }

  purge();
  const timer = setInterval(purge, HOUR).unref();
  return () => clearInterval(timer);
}

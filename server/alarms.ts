/** All that can need a person, in plain words. /healthz, the log and the office read this list. */
import { closeSync, constants, openSync, readFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HOW_TO_RESTORE, isDamage, OWNER_ONLY } from './store/database';
import type { Mail } from './store/outbox';
import { purgeDoubt } from './store/retention';
import type { Store } from './store/store';
import type { Log } from './support/reporting';
import { DAY, HOUR, MINUTE, ukTime } from './support/time';

/** The most serious is first. The words hold nothing private, since /healthz is public. */
const ALARMS = {
  'database-damaged': {
    forStaff:
      'The stored forms are damaged. Visitors cannot send forms, and are being asked to phone. Get help today.',
    problem: 'The database is damaged, so forms are being turned away.',
    remedy: HOW_TO_RESTORE,
  },
  'data-moved': {
    forStaff:
      'The website has lost hold of the stored forms. Visitors cannot send forms, and are being asked to phone. Get help today.',
    problem:
      'The database was moved, replaced or deleted while the server ran, so forms are being turned away.',
    remedy: 'Put the data folder back, or finish the restore and restart the server.',
  },
  'cannot-store': {
    forStaff:
      'Someone’s form could not be saved just now, so they were asked to try again or to phone. Get help today.',
    problem: 'A form could not be stored in the last ten minutes.',
    remedy: 'Until that is mended, visitors are asked to try again or to phone.',
  },
  'purge-held': {
    forStaff:
      'Old forms are not being deleted, because something looks wrong with the dates. Nothing is lost.',
    problem: 'Deleting old forms is on hold.',
    remedy: 'Check the clock and RETENTION_DAYS. If both are right, run "submissions purge".',
  },
  'erase-unfinished': {
    forStaff: 'Erased forms are gone from the office, but traces of them are still on the server.',
    problem: 'Traces of deleted forms are still in the database file.',
    remedy:
      'Make room on the disk, close any program that has the database open, and run "submissions purge".',
  },
  'site-broken': {
    forStaff:
      'Part of the website is missing, so visitors may not see every page or the latest changes.',
    problem: 'The built site is not whole.',
    remedy: 'Build or upload it again, before the server is next restarted.',
  },
  'copy-failed': {
    forStaff:
      'Visitors may not see the latest changes, because the pages could not be copied to the website’s host. Nothing is lost.',
    problem: 'PUBLISH_COMMAND failed or ran out of time, so the host may have old pages.',
    remedy:
      'The log says why. Mend it, or raise PUBLISH_TIMEOUT, then press Try again or run "npm run build".',
  },
  'build-failed': {
    forStaff: 'The website was not updated today, so it may show classes or news that have ended.',
    problem: 'The site could not be rebuilt for today, so it may show what has ended.',
    remedy: 'Run "npm run build" to see why. It is tried again every hour.',
  },
  'left-behind': {
    forStaff:
      'A change made by hand has a mistake, so it is not on the website. Everything else can still be published.',
    problem: 'The nightly build left out a change by hand that has a mistake.',
    remedy: 'The log names it, as does "npm run content -- check". Mend it, or discard it.',
  },
  'stripe-thin': {
    forStaff:
      'Card payments are not arriving here. Look for them in Stripe, and record each one by hand.',
    problem: 'Stripe is sending "thin" events, which do not say who paid.',
    remedy:
      'In Stripe, make the webhook again with the "Snapshot" payload style, and set STRIPE_WEBHOOK_SECRET to its new secret.',
  },
  'backup-late': {
    forStaff:
      'The forms are not being backed up. They are safe for now, but there is no recent spare copy.',
    problem: 'The nightly backup is not working.',
    remedy:
      'Run "journalctl -u charity-site-backup" to see why, or set it up as in docs/deploying.md.',
  },
  'mail-delayed': {
    forStaff:
      'Emails are not going out. They are kept and tried again. Phone anyone who cannot wait.',
    problem: 'E-mail is not going out.',
    remedy: 'The forms are safe, and on the list. Run "submissions test-mail" to find the cause.',
  },
  'mail-off': {
    forStaff:
      'Email is not set up, so nobody is told about new forms and applicants get no messages. Check here each day.',
    problem: 'No mail is going out, because SMTP_URL is not set.',
    remedy: 'Read forms with "submissions list". See "Set up mail" in docs/running.md.',
  },
};

export type AlarmName = keyof typeof ALARMS;

export interface Alarm {
  name: AlarmName;
  problem: string;
  remedy: string;
}

/** The alarms that are up, each with a sentence of detail or ''. */
export type Troubles = { [name in AlarmName]?: string };

/** This is longer than the longest gap between two attempts. */
const MAIL_PATIENCE = 15 * MINUTE;
/** This is longer than it takes to rewrite a large database. */
const ERASE_PATIENCE = 2 * MINUTE;
const BACKUP_PATIENCE = 2 * DAY;
/** This is longer than the gap between two mails about a flood. */
const FLOOD_PATIENCE = 2 * HOUR;
/** Stripe tries an event again for three days, so a week of silence means that its webhook has gone. */
const THIN_EVENT_KEPT = 7 * DAY;

function mailTrouble({ outbox }: Store, now: number): string | undefined {
  const olderThan = (patience: number, mail?: Mail): Mail | undefined =>
    mail && now - mail.queuedAt >= patience ? mail : undefined;
  const late =
    olderThan(MAIL_PATIENCE, outbox.oldest('waiting')) ??
    olderThan(FLOOD_PATIENCE, outbox.oldest('held'));
  const stuck = late ?? (outbox.rejectedInARow() > 1 ? outbox.oldest('rejected') : undefined);
  return stuck && (stuck.reason ? `The last try said ${stuck.reason}.` : '');
}

function backupTrouble({ facts }: Store, now: number): string | undefined {
  const last = facts.get('backed-up-at');
  if (now - (last ?? facts.get('no-backup-since') ?? now) <= BACKUP_PATIENCE) return undefined;
  return last ? `The last was at ${ukTime(last)}.` : 'No backup has ever been made.';
}

/** Finds the troubles that the database itself shows, to any process. */
function storedTroubles(store: Store, now: number): Troubles {
  try {
    const deletedAt = store.facts.get('deleted-at') ?? now;
    const thinEventAt = store.facts.get('thin-event-at') ?? 0;
    return {
      'purge-held': purgeDoubt(store, now),
      'erase-unfinished': now - deletedAt > ERASE_PATIENCE ? '' : undefined,
      'stripe-thin': now - thinEventAt < THIN_EVENT_KEPT ? '' : undefined,
      'backup-late': backupTrouble(store, now),
      'mail-delayed': mailTrouble(store, now),
    };
  } catch (error) {
    return isDamage(error) ? { 'database-damaged': '' } : {};
  }
}

/** The file is outside the database, so that it can tell of a database that cannot be written to. */
function alarmsFile({ db }: Store): string {
  return join(dirname(db.name), 'alarms.json');
}

function readSavedTroubles(store: Store): Troubles {
  try {
    return JSON.parse(readFileSync(alarmsFile(store), 'utf8'));
  } catch {
    return {};
  }
}

/** `seen` is what only the running server can see. Another process gets what it last saved. */
export function currentAlarms(store: Store, seen = readSavedTroubles(store)): Alarm[] {
  const troubles = { ...seen, ...storedTroubles(store, Date.now()) };
  troubles['mail-delayed'] ??= seen['mail-delayed'];
  if (troubles['mail-off'] !== undefined) delete troubles['mail-delayed'];
  return (Object.keys(ALARMS) as AlarmName[])
    .filter((name) => troubles[name] !== undefined)
    .map((name) => {
      const { problem, remedy } = ALARMS[name];
      return { name, problem: `${problem} ${troubles[name]}`.trim(), remedy };
    });
}

export function stopsForms({ name }: Alarm): boolean {
  return name === 'database-damaged' || name === 'data-moved' || name === 'cannot-store';
}

/** Says what the alarm means, for someone who has never opened a terminal. */
export function inStaffWords({ name }: Alarm): string {
  return ALARMS[name].forStaff;
}

export function alarmLine({ problem, remedy }: Alarm): string {
  return `ALARM: ${problem} ${remedy}`;
}

/** Gives a function that lists the server's alarms, and logs and saves any change in them. */
export function watchAlarms(store: Store, observe: () => Troubles, log: Log): () => Alarm[] {
  let logged: AlarmName[] = [];
  return () => {
    const seen = observe();
    const alarms = currentAlarms(store, seen);
    const names = alarms.map(({ name }) => name);
    for (const alarm of alarms) if (!logged.includes(alarm.name)) log(alarmLine(alarm));
    for (const name of logged) if (!names.includes(name)) log(`The alarm "${name}" has cleared.`);
    logged = names;
    saveTroubles(store, seen);
    return alarms;
  };
}

/** The file is always the same size, and is written in place, so that a full disk can still be reported. */
function saveTroubles(store: Store, seen: Troubles): void {
  const text = JSON.stringify(seen).padEnd(2000);
  try {
    const file = openSync(alarmsFile(store), constants.O_RDWR | constants.O_CREAT, OWNER_ONLY);
    try {
      if (readFileSync(file, 'utf8') !== text) writeSync(file, text, 0);
    } finally {
      closeSync(file);
    }
  } catch {
    // The folder has gone. /healthz and the log still say so.
  }
}

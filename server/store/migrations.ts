import type { Database } from 'better-sqlite3';
import { CommandError } from '../support/reporting';
import { phoneKey, searchText } from './search';

/** Add to the end, and never change one that has shipped. Times are milliseconds since 1970. */
export const MIGRATIONS = [
  `CREATE TABLE submissions (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     reference TEXT NOT NULL UNIQUE,
     form TEXT NOT NULL,
     answers TEXT NOT NULL,     -- JSON, by wire name
     email TEXT NOT NULL,       -- in lower case, to find a person
     fingerprint BLOB NOT NULL, -- the same for the same answers
     spam INTEGER NOT NULL,
     received_at INTEGER NOT NULL,
     done_at INTEGER
   ) STRICT;
   CREATE INDEX submissions_by_fingerprint ON submissions (fingerprint);
   CREATE INDEX submissions_by_age ON submissions (received_at);

   CREATE TABLE outbox (
     submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
     audience TEXT NOT NULL,    -- office or sender
     inbox TEXT,                -- the sender's, to cap what it gets
     state TEXT NOT NULL DEFAULT 'waiting',
     attempts INTEGER NOT NULL DEFAULT 0,
     queued_at INTEGER NOT NULL,
     due_at INTEGER NOT NULL,
     PRIMARY KEY (submission_id, audience)
   ) STRICT, WITHOUT ROWID;
   CREATE INDEX outbox_waiting ON outbox (due_at, queued_at) WHERE state = 'waiting';
   CREATE INDEX outbox_by_inbox ON outbox (inbox, queued_at) WHERE inbox IS NOT NULL;`,

  `ALTER TABLE submissions ADD COLUMN browser_id TEXT;  -- the same for every try of one form
   ALTER TABLE submissions ADD COLUMN earlier TEXT NOT NULL DEFAULT '[]'; -- answers since changed
   ALTER TABLE submissions ADD COLUMN reopened_at INTEGER; -- when it came again, after being done
   CREATE INDEX submissions_by_browser_id ON submissions (browser_id) WHERE browser_id IS NOT NULL;
   CREATE INDEX submissions_by_email ON submissions (email);

   ALTER TABLE outbox RENAME TO old_outbox;
   CREATE TABLE outbox (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
     audience TEXT NOT NULL,
     inbox TEXT,
     state TEXT NOT NULL DEFAULT 'waiting',
     reason TEXT,               -- why the last attempt failed, in our own words
     attempts INTEGER NOT NULL DEFAULT 0,
     queued_at INTEGER NOT NULL,
     due_at INTEGER NOT NULL
   ) STRICT;
   INSERT INTO outbox (submission_id, audience, inbox, state, attempts, queued_at, due_at)
     SELECT submission_id, audience, inbox, state, attempts, queued_at, due_at FROM old_outbox;
   INSERT INTO outbox (submission_id, audience, state, queued_at, due_at)
     SELECT submission_id, 'sender', 'capped', queued_at, queued_at FROM old_outbox
     GROUP BY submission_id HAVING count(*) = 1;
   DROP TABLE old_outbox;
   CREATE INDEX outbox_by_submission ON outbox (submission_id, audience);
   CREATE INDEX outbox_by_inbox ON outbox (inbox, queued_at) WHERE inbox IS NOT NULL;
   CREATE INDEX outbox_by_turn ON outbox (state, audience, due_at);
   CREATE INDEX outbox_by_age ON outbox (state, queued_at);

   CREATE TABLE facts (name TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT, WITHOUT ROWID;
   INSERT INTO facts SELECT 'clock', received_at FROM submissions ORDER BY id DESC LIMIT 1;
   INSERT INTO facts SELECT 'deleted-at', unixepoch() * 1000 FROM sqlite_sequence
     WHERE name = 'submissions' AND seq > (SELECT count(*) FROM submissions);`,

  `ALTER TABLE submissions ADD COLUMN class_label TEXT;    -- in words, as a class's file may go
   ALTER TABLE submissions ADD COLUMN class_flag TEXT;     -- why it could not simply be joined
   ALTER TABLE submissions ADD COLUMN counts_from INTEGER; -- the reopening, if the office was closed`,

  `ALTER TABLE submissions ADD COLUMN stage TEXT NOT NULL DEFAULT 'new';
   ALTER TABLE submissions ADD COLUMN stage_at INTEGER; -- when it got there
   ALTER TABLE submissions ADD COLUMN owner TEXT;       -- the name of whoever took it on
   ALTER TABLE submissions ADD COLUMN version INTEGER NOT NULL DEFAULT 0; -- goes up at each change
   ALTER TABLE submissions ADD COLUMN source TEXT NOT NULL DEFAULT 'website';
   ALTER TABLE submissions ADD COLUMN course TEXT;      -- these four come from the answers
   ALTER TABLE submissions ADD COLUMN class TEXT;
   ALTER TABLE submissions ADD COLUMN phone TEXT;
   ALTER TABLE submissions ADD COLUMN search TEXT;
   UPDATE submissions SET course = answers ->> 'coursename', class = answers ->> 'class',
     phone = phone_key(answers ->> 'phone'), search = search_text(reference, answers)
     WHERE json_valid(answers);
   -- With no stage_at, what was done over 30 days ago stays off the to-do list.
   UPDATE submissions SET stage = iif(form = 'enquiry', 'answered', 'contacted'),
     stage_at = iif(done_at > (unixepoch() - 30 * 86400) * 1000, done_at, NULL)
     WHERE done_at IS NOT NULL;
   CREATE INDEX submissions_listed
     ON submissions (received_at, spam, form, stage, course, class, owner, search);
   CREATE INDEX submissions_to_contact
     ON submissions (spam, coalesce(counts_from, reopened_at, received_at), done_at)
     WHERE done_at IS NULL;
   CREATE INDEX submissions_in_hand ON submissions (stage, spam, stage_at, done_at)
     WHERE done_at IS NOT NULL;
   CREATE INDEX submissions_by_class ON submissions (class, spam, stage) WHERE class IS NOT NULL;
   CREATE INDEX submissions_by_owner ON submissions (owner) WHERE owner IS NOT NULL;
   CREATE INDEX submissions_by_phone ON submissions (phone);

   ALTER TABLE outbox ADD COLUMN letter TEXT; -- JSON: the words, if staff saw them before it went

   CREATE TABLE history (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     submission_id INTEGER NOT NULL REFERENCES submissions ON DELETE CASCADE,
     at INTEGER NOT NULL,
     who TEXT NOT NULL,
     what TEXT NOT NULL,
     note TEXT,
     change TEXT,               -- JSON, to undo it by
     mail_id INTEGER,
     payment_id INTEGER,
     undone_at INTEGER
   ) STRICT;
   CREATE INDEX history_by_submission ON history (submission_id);

   CREATE TABLE payments (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     submission_id INTEGER REFERENCES submissions ON DELETE CASCADE,
     method TEXT NOT NULL,
     pence INTEGER NOT NULL,
     currency TEXT NOT NULL,
     payer TEXT,
     email TEXT,
     quoted TEXT,               -- the reference that came with it
     stripe_id TEXT,
     doubt TEXT,
     received_at INTEGER NOT NULL,
     settled_at INTEGER
   ) STRICT;
   CREATE INDEX payments_by_submission ON payments (submission_id, quoted);
   CREATE INDEX payments_by_turn ON payments (settled_at);
   CREATE TABLE seen_payments (hash BLOB PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;`,

  // better-auth's tables, as it describes them. It writes its times as ISO text.
  `CREATE TABLE staff (
     id TEXT NOT NULL PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL UNIQUE,
     role TEXT NOT NULL, emailVerified INTEGER NOT NULL, image TEXT,
     createdAt DATE NOT NULL, updatedAt DATE NOT NULL
   );
   CREATE TABLE sign_ins (
     id TEXT NOT NULL PRIMARY KEY, token TEXT NOT NULL UNIQUE,
     userId TEXT NOT NULL REFERENCES staff ON DELETE CASCADE, ipAddress TEXT, userAgent TEXT,
     expiresAt DATE NOT NULL, createdAt DATE NOT NULL, updatedAt DATE NOT NULL
   );
   CREATE TABLE sign_in_codes (
     id TEXT NOT NULL PRIMARY KEY, identifier TEXT NOT NULL, value TEXT NOT NULL,
     expiresAt DATE NOT NULL, createdAt DATE NOT NULL, updatedAt DATE NOT NULL
   );
   CREATE TABLE staff_accounts ( -- always empty, as nobody has a password
     id TEXT NOT NULL PRIMARY KEY, accountId TEXT NOT NULL, providerId TEXT NOT NULL,
     userId TEXT NOT NULL REFERENCES staff ON DELETE CASCADE, accessToken TEXT, refreshToken TEXT,
     idToken TEXT, accessTokenExpiresAt DATE, refreshTokenExpiresAt DATE, scope TEXT,
     password TEXT, createdAt DATE NOT NULL, updatedAt DATE NOT NULL
   );`,

  // The report counts along these indexes, so it neither reads the forms nor sorts them.
  `ALTER TABLE submissions ADD COLUMN profile TEXT AS (iif(json_valid(answers),
     json_extract(answers, '$.employment', '$.education', '$.howdidyouhear'), NULL));
   ALTER TABLE submissions ADD COLUMN postcode TEXT AS (iif(json_valid(answers),
     upper(replace(answers ->> 'postcode', ' ', '')), NULL));
   ALTER TABLE submissions ADD COLUMN district TEXT
     AS (iif(length(postcode) > 4, substr(postcode, 1, length(postcode) - 3), postcode));
   CREATE INDEX applications_by_course ON submissions (course, received_at, stage)
     WHERE form = 'application' AND spam = 0;
   CREATE INDEX applications_by_profile ON submissions (profile, received_at, stage)
     WHERE form = 'application' AND spam = 0;
   CREATE INDEX applications_by_district ON submissions (district, received_at, stage)
     WHERE form = 'application' AND spam = 0;`,

  // Requests for a call, which an earlier release could not show.
  `ALTER TABLE submissions ADD COLUMN became TEXT; -- the application that staff made from it
   CREATE INDEX submissions_by_became ON submissions (became) WHERE became IS NOT NULL;
   CREATE INDEX callbacks_by_age ON submissions (received_at) WHERE form = 'callback' AND spam = 0;`,

  // Each answer that the report counts has a column of its own, and an index that is already in
  // the order of the counting, so that nothing is sorted.
  `DROP INDEX applications_by_course;
   DROP INDEX applications_by_profile;
   DROP INDEX applications_by_district;
   ALTER TABLE submissions DROP COLUMN profile;
   ALTER TABLE submissions ADD COLUMN employment TEXT
     AS (iif(json_valid(answers), answers ->> 'employment', NULL));
   ALTER TABLE submissions ADD COLUMN education TEXT
     AS (iif(json_valid(answers), answers ->> 'education', NULL));
   ALTER TABLE submissions ADD COLUMN howdidyouhear TEXT
     AS (iif(json_valid(answers), answers ->> 'howdidyouhear', NULL));
   CREATE INDEX applications_by_course ON submissions (course, stage, received_at)
     WHERE form = 'application' AND spam = 0;
   CREATE INDEX applications_by_employment ON submissions (employment, stage, received_at)
     WHERE form = 'application' AND spam = 0;
   CREATE INDEX applications_by_education ON submissions (education, stage, received_at)
     WHERE form = 'application' AND spam = 0;
   CREATE INDEX applications_by_howdidyouhear ON submissions (howdidyouhear, stage, received_at)
     WHERE form = 'application' AND spam = 0;
   CREATE INDEX applications_by_district ON submissions (district, stage, received_at)
     WHERE form = 'application' AND spam = 0;
   CREATE INDEX applications_by_age ON submissions (received_at, stage)
     WHERE form = 'application' AND spam = 0;`,

  // A class's dates come from the content. A record keeps only what the person was last told.
  `CREATE TABLE courses (name TEXT PRIMARY KEY, details TEXT NOT NULL) STRICT; -- details: JSON
   CREATE TABLE classes (name TEXT PRIMARY KEY, details TEXT NOT NULL) STRICT;
   -- A class that has already left the website is known only from its people's records.
   INSERT INTO classes SELECT class, json_object('name', class, 'course', course,
       'label', class_label, 'starts', starts, 'until', starts, 'full', json('false'),
       'unlisted', 'removed')
     FROM (SELECT max(id), class, course, class_label, first_day(class_label) AS starts
       FROM submissions WHERE class IS NOT NULL AND class_label IS NOT NULL
       AND class_flag IS NOT 'other course' GROUP BY class)
     WHERE starts IS NOT NULL;

   ALTER TABLE submissions RENAME COLUMN class_label TO told; -- JSON
   UPDATE submissions SET told = json_object('label', told) WHERE told IS NOT NULL;
   UPDATE history SET change = json_set(json_remove(change, '$.classLabel'), '$.told',
       (SELECT json_group_array(json(iif(value IS NULL, 'null', json_object('label', value))))
        FROM json_each(change, '$.classLabel')))
     WHERE instr(change, '"classLabel":');`,

  // A waiver outlasts the stage that it led to, and a deposit stays what the person was asked for.
  `ALTER TABLE submissions ADD COLUMN waived INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE submissions ADD COLUMN deposit_asked INTEGER; -- in pence
   UPDATE history SET change = json_set(change, '$.isWaived', json('[false, true]'))
     WHERE undone_at IS NULL AND change ->> '$.stage[1]' = 'waived';
   -- The waiting list used to lose a waiver. If staff have asked for the deposit since, that stands.
   UPDATE submissions SET waived = 1 WHERE stage = 'waived' OR (stage != 'asked'
     AND id IN (SELECT submission_id FROM history WHERE change -> '$.isWaived' IS NOT NULL));
   UPDATE submissions SET stage = 'waived' WHERE waived AND stage IN ('new', 'contacted');
   CREATE INDEX submissions_to_contact_by_kind
     ON submissions (form = 'application', coalesce(counts_from, reopened_at, received_at))
     WHERE done_at IS NULL AND spam = 0;
   UPDATE submissions SET search = search_text(reference, answers) WHERE json_valid(answers);`,

  `CREATE TABLE staff_codes (
     id INTEGER PRIMARY KEY AUTOINCREMENT,
     staff_id TEXT NOT NULL REFERENCES staff ON DELETE CASCADE,
     short TEXT NOT NULL,       -- these three are keyed hashes
     long TEXT NOT NULL,
     asker TEXT,                -- the browser that asked for it, or null if it was printed
     made_at INTEGER NOT NULL,
     state TEXT NOT NULL DEFAULT 'live',
     own_tries INTEGER NOT NULL DEFAULT 0,  -- wrong tries by that browser
     other_tries INTEGER NOT NULL DEFAULT 0 -- and by any other
   ) STRICT;`,

  // Running a term. A refund is a payment of less than nothing.
  `ALTER TABLE submissions ADD COLUMN fee TEXT;           -- JSON: their own, once it is fixed
   ALTER TABLE submissions ADD COLUMN kept_pence INTEGER; -- what staff chose not to refund
   ALTER TABLE submissions ADD COLUMN outcome TEXT;
   ALTER TABLE submissions ADD COLUMN text_due TEXT;      -- JSON: a text that staff are still to send
   DROP INDEX submissions_by_class;
   CREATE INDEX submissions_by_class ON submissions (class, spam, stage, outcome, text_due, told)
     WHERE class IS NOT NULL;
   CREATE INDEX submissions_to_text ON submissions (class) WHERE text_due IS NOT NULL;
   CREATE INDEX payments_by_age ON payments (received_at);`,

  // A learner's own page, the joining form, and what an enquiry is about.
  `ALTER TABLE submissions ADD COLUMN token TEXT;    -- the secret in the link to their own page
   ALTER TABLE submissions ADD COLUMN requests TEXT; -- JSON: what they have asked for there
   ALTER TABLE submissions ADD COLUMN accepted_at INTEGER;
   ALTER TABLE submissions ADD COLUMN joining TEXT;  -- JSON: their joining form
   ALTER TABLE submissions ADD COLUMN id_seen INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE submissions ADD COLUMN topic TEXT;
   ALTER TABLE submissions ADD COLUMN given INTEGER NOT NULL DEFAULT 0;
   UPDATE submissions SET token = lower(hex(randomblob(16))) WHERE form = 'application';
   CREATE UNIQUE INDEX submissions_by_token ON submissions (token) WHERE token IS NOT NULL;
   CREATE INDEX submissions_with_requests ON submissions (spam) WHERE requests IS NOT NULL;
   CREATE INDEX submissions_by_topic ON submissions (received_at, topic) WHERE topic IS NOT NULL;`,
];

/** The date in a label such as "8 February 2027: 10am to 1pm", as 2027-02-08. */
function firstDay(label: string): string | null {
  const [day] = /\d+ \w+ \d{4}/.exec(label) ?? [];
  return new Date(`${day} UTC`).toJSON()?.slice(0, 10) ?? null;
}

/** This writes nothing, so a database from a newer release is refused as it was found. */
export function checkVersion(db: Database, migrations = MIGRATIONS): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version > migrations.length) {
    throw new CommandError(
      `${db.name} is from a newer release (version ${version}; this one knows up to ` +
        `${migrations.length}). It has not been changed. Install the newer release.`,
    );
  }
  return version;
}

/** Applies all of the missing migrations, or none of them. */
export function migrate(db: Database, migrations = MIGRATIONS): void {
  if (checkVersion(db, migrations) === migrations.length) return;
  db.function('phone_key', (phone) => phoneKey(phone ?? ''));
  db.function('search_text', (reference, answers) => searchText(reference, JSON.parse(answers)));
  db.function('first_day', firstDay);
  db.transaction(() => {
    // The version is read again under the lock, in case another process got there first.
    for (const step of migrations.slice(checkVersion(db, migrations))) db.exec(step);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

/** `submissions list`, `status`, `show`, `done` and `redate`. */
import { alarmLine, currentAlarms } from '../alarms';
import { whoAndWhat } from '../enrolment/describe';
import * as steps from '../enrolment/steps';
import { verify, whenFree } from '../store/database';
import { CommandError } from '../support/reporting';
import { ukTime } from '../support/time';
import { find, type Invocation, type Lines } from './invocation';
import { listLines, showLines } from './listing';

/** Alarms come last, where a long list cannot scroll them away. */
export async function list({ store }: Invocation): Lines {
  return [...listLines(store), ...currentAlarms(store).flatMap((alarm) => ['', alarmLine(alarm)])];
}

export async function status({ store }: Invocation): Lines {
  await verify(store.db.name);
  const alarms = currentAlarms(store);
  if (alarms.length > 0) throw new CommandError(alarms.map(alarmLine).join('\n\n'));
  return ['The database is sound, and there are no alarms.'];
}

export async function show({ store, args }: Invocation): Lines {
  return showLines(store, find(store, args[0]));
}

export async function done({ store, args }: Invocation): Lines {
  const record = find(store, args[0]);
  const name = `${record.reference} (${whoAndWhat(record)})`;
  if (record.doneAt) return [`${name} was already done, at ${ukTime(record.doneAt)}.`];
  const { reference } = record;
  await whenFree(() => steps.markContacted(store, { reference, who: 'Someone at the terminal' }));
  return [`${name} is done.`];
}

export async function redate({ store, args }: Invocation): Lines {
  const records = args.map((typed) => find(store, typed));
  await whenFree(() =>
    store.commit(() => records.forEach(({ reference }) => store.submissions.redate(reference))),
  );
  return records.map(
    ({ reference, receivedAt }) => `${reference} is now dated today, not ${ukTime(receivedAt)}.`,
  );
}

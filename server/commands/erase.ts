/** `submissions erase` and `purge`. */
import { readReference } from '@/lib/forms/payment';
import { explainFailure, whenFree } from '../store/database';
import { clearTraces, dueForPurge, purge, purgeDoubt } from '../store/retention';
import type { Store } from '../store/store';
import { CommandError, plural } from '../support/reporting';
import { ukTimeInWords } from '../support/time';
import { indented, readEmail, readPhone, type Invocation, type Lines } from './invocation';

/** Finishes this deletion, and any earlier one that was cut short. `said` is what has been done. */
async function finishDeleting(store: Store, said: string[] = []): Lines {
  try {
    const cleared = await clearTraces(store);
    return cleared && said.length === 0
      ? ['The last traces of an earlier deletion are now gone.']
      : said;
  } catch (error) {
    const unfinished =
      `Not finished: traces of deleted forms are still in the database file. ${explainFailure(error)} ` +
      'Mend that, then run this again.';
    throw new CommandError([...said, unfinished].join('\n'));
  }
}

export async function erase({ store, args: [typed = ''], options, ask }: Invocation): Lines {
  const reference = readReference(typed);
  const phone = readPhone(typed);
  if (!reference && !phone && !typed.includes('@')) {
    throw new CommandError(
      `"${typed}" is not an e-mail address, or a reference like A-4829-1736, or a phone number.`,
    );
  }
  const found = reference
    ? [store.submissions.find(reference)].filter((record) => record !== undefined)
    : [
        ...(phone
          ? store.submissions.withPhone(phone)
          : store.submissions.sentBy(readEmail(typed))),
      ];
  const records = store.submissions.withLinked(found);
  const payments = reference || phone ? [] : store.payments.unmatchedFrom(readEmail(typed));
  if (records.length + payments.length === 0) {
    const none = reference
      ? `No form has the reference ${reference}`
      : `No form came from ${phone ?? readEmail(typed)}`;
    const finished = await finishDeleting(store);
    if (finished.length > 0) return [...finished, `Nothing is now held under ${typed.trim()}.`];
    throw new CommandError(`${none}, so nothing was erased. Check the spelling.`);
  }

  const unmatched =
    payments.length > 0 ? ` and ${plural(payments.length, 'unmatched payment')}` : '';
  const count = plural(records.length, 'form') + unmatched;
  const question = [...indented(records), `Erase ${count} for good?`].join('\n');
  if (ask && !options.yes && !(await ask(question))) {
    throw new CommandError('Nothing was erased. To erase one form, give its reference.');
  }
  await whenFree(() => store.delete(records, payments));
  const erased = await finishDeleting(store, [`Erased ${count}:`, ...indented(records)]);
  return [...erased, 'Now delete any e-mails, exports and backups that hold them.'];
}

export async function confirmPurge({ store, options, ask }: Invocation): Lines {
  const doubt = purgeDoubt(store);
  if (!doubt) return [...(await finishDeleting(store)), 'No purge is on hold.'];
  const records = dueForPurge(store);
  const count = plural(records.length, 'form');
  const facts = [
    ...indented(records),
    doubt,
    `The clock says ${ukTimeInWords(Date.now())}. Forms are kept for ${plural(store.facts.get('retention-days')!, 'day')}.`,
    'To keep a form whose date is wrong, first run "submissions redate REFERENCE".',
  ].join('\n');
  if (!options.yes) {
    if (!ask) throw new CommandError(`${facts}\nNothing was deleted. To delete them, add --yes.`);
    if (!(await ask(`${facts}\nDelete ${count} for good?`)))
      throw new CommandError('Nothing was deleted.');
  }
  await whenFree(() => purge(store, records));
  return finishDeleting(store, [`Deleted ${count}.`]);
}

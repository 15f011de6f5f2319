/** Erase a person’s records, after showing what will go. */
import type { ReactElement } from 'react';
import { BACKUP_DAYS } from '@/server/store/backup';
import { clearTraces } from '@/server/store/retention';
import type { Store } from '@/server/store/store';
import { checksumOf } from '@/server/support/checksum';
import { errorCode, plural } from '@/server/support/reporting';
import { oncePerTap } from '../shell/double-tap';
import { Button, Heading, Notice, PostForm } from '../shell/parts';
import {
  get,
  page,
  post,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { heldInForm, type Summary } from './held';
import { BACK, chosenIn, Described, PEOPLE, summaries, type Selection } from './selection';

interface PreviewProps {
  records: Summary[];
  checksum: string;
  changed: boolean;
  backupDays: number;
}

function ErasePreview({ records, checksum, changed, backupDays }: PreviewProps): ReactElement {
  const these = records.length === 1 ? 'this record' : `these ${records.length} records`;
  return (
    <div className="readable flow">
      <Heading back={BACK}>Erase {these}?</Heading>
      {changed && (
        <Notice tone="bad">
          Nothing was erased, because a record changed while you had this open. Check it again.
        </Notice>
      )}
      <ul className="plain-list card flow described">
        {records.map((record) => (
          <li key={record.value}>
            <Described {...record} />
          </li>
        ))}
      </ul>
      <Notice tone="warning">
        <p>
          <strong>This cannot be undone.</strong> The answers, notes, history, emails and payments
          all go, and they leave the class lists and the report.
        </p>
        <p>
          No money is refunded, so note anything that your accounts need first. Stripe keeps its own
          record, and nightly backups keep a copy for {backupDays} days.
        </p>
      </Notice>
      <PostForm action={`${PEOPLE}/erase`} hidden={{ seal: checksum }} className="row">
        <Button look="danger">Erase {these} for good</Button>
        <Button href={PEOPLE}>Do not erase</Button>
        {records.map(({ name, value }) => (
          <input key={value} type="hidden" name={name} value={value} />
        ))}
      </PostForm>
    </div>
  );
}

/** It changes if anything in the records does, so that only what was previewed is erased. */
function checksumOfHeld(store: Store, { records, payments }: Selection): string {
  return checksumOf([records.map((record) => heldInForm(store, record)), payments]);
}

function preview(store: Store, selection: Selection, changed = false): OfficeResponse {
  const props = {
    records: summaries(store, selection),
    checksum: checksumOfHeld(store, selection),
    changed,
  };
  const content = <ErasePreview {...props} backupDays={BACKUP_DAYS} />;
  return page('Check before erasing', content, changed ? 409 : 200);
}

async function erase({ store, receiver, form, log }: OfficeRequest): Promise<OfficeResponse> {
  const { selection, erased } = await receiver.write(() =>
    store.commit(() => {
      const selection = chosenIn(store, form);
      const erased = checksumOfHeld(store, selection) === form.get('seal');
      if (erased) store.delete(selection.records, selection.payments);
      return { selection, erased };
    }),
  );
  if (!erased) return preview(store, selection, true);
  const count = plural(selection.records.length + selection.payments.length, 'record');
  const traces = await clearTraces(store).then(
    () => '',
    (error) => {
      log(`Traces of erased forms are left for the hourly upkeep (${errorCode(error)}).`);
      return ' The server was too busy to wipe the last traces, and will try again within the hour.';
    },
  );
  return redirect(
    PEOPLE,
    `Erased ${count}.${traces} Now delete any emails, spreadsheets and printouts that hold them.`,
  );
}

export const eraseRoutes: OfficeRoute[] = [
  get(`${PEOPLE}/erase`, ({ store, query }) => preview(store, chosenIn(store, query))),
  post(`${PEOPLE}/erase`, oncePerTap(erase)),
];

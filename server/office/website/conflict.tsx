/** Two versions of one file, side by side, until someone chooses. */
import type { ReactElement } from 'react';
import { Button, Card, Heading, Notice, PostForm } from '@/components/office/parts';
import { BeforeAndAfter } from '@/components/office/website/BeforeAndAfter';
import { editHref, type Version } from '@/lib/model/editing';
import type { Author } from '@/server/editor/changes';
import type { Conflict, OpenFile } from '@/server/editor/open-file';
import type { Website } from '@/server/editor/website';
import { page, redirect, type Outcome, type Visit } from '../frame/route';
import { BACK } from './publishing';

const HEADING = 'There are two versions';

/** What the buttons chose between, so that a choice is never applied to anything else. */
function sealOf({ theirs, mine }: Conflict): string {
  return `${theirs} ${mine}`;
}

function labelsOf(
  { person }: Visit,
  { theirAuthor, myAuthor }: Conflict,
): [theirs: string, mine: string] {
  const whose = ({ name, email }: Author): string =>
    email === person.email ? 'your' : `${name}’s`;
  if (theirAuthor?.email === myAuthor.email) return ['the earlier version', 'the later version'];
  return [
    theirAuthor ? `${whose(theirAuthor)} version` : 'the other version',
    `${whose(myAuthor)} version`,
  ];
}

export function conflictScreen(
  visit: Visit,
  { changes }: Website,
  file: OpenFile,
  conflict: Conflict,
): Outcome {
  const [theirs, mine] = labelsOf(visit, conflict);
  // Each against what both began as, which shows who changed what.
  const side = (label: string, version: Version): ReactElement => (
    <Card title={`Changes in ${label}`}>
      <BeforeAndAfter before={changes.bytes(conflict.base)} after={changes.bytes(version)} />
    </Card>
  );
  const canJoin = Boolean(file.bothVersions(conflict));
  const cause = conflict.theirAuthor
    ? 'was changed on two screens at once'
    : `was ${conflict.theirs ? 'changed' : 'deleted'} by someone else after this work began`;
  return page(
    HEADING,
    <>
      <Heading
        back={BACK}
        lead={`${file.change!.title} ${cause}. Nothing has been lost. Choose what to keep.`}
      >
        {HEADING}
      </Heading>
      {visit.form.has('_choose') && (
        <Notice tone="bad">One of them has changed again. Look once more.</Notice>
      )}
      <div className="columns">
        {side(theirs, conflict.theirs)}
        {side(mine, conflict.mine)}
      </div>
      {canJoin && <p>The changes are in different places, so both can be kept.</p>}
      <PostForm action={editHref(file.path)} hidden={{ _seal: sealOf(conflict) }} className="row">
        {canJoin && (
          <Button look="main" name="_choose" value="both">
            Keep both sets of changes
          </Button>
        )}
        <Button name="_choose" value="mine">
          Keep only {mine}
        </Button>
        <Button name="_choose" value="theirs">
          Keep only {theirs}
        </Button>
      </PostForm>
    </>,
    visit.form.has('_choose') ? 409 : 200,
  );
}

export function settleConflict(visit: Visit, website: Website, file: OpenFile): Outcome {
  const choice = visit.form.get('_choose');
  const { conflict } = file;
  if (!conflict)
    return redirect(editHref(file.path), 'Someone has already chosen between the two versions.');
  const both = choice === 'both' ? file.bothVersions(conflict) : undefined;
  const chosen =
    choice === 'mine' || choice === 'theirs'
      ? conflict[choice]
      : both && website.changes.keep(both);
  if (chosen === undefined || visit.form.get('_seal') !== sealOf(conflict)) {
    return conflictScreen(visit, website, file, conflict);
  }
  file.settle(conflict, chosen);
  const next = file.change || chosen ? editHref(file.path) : BACK.href;
  return redirect(
    next,
    file.change ? 'That is kept. Look it over, then press Publish.' : 'The other version is kept.',
  );
}

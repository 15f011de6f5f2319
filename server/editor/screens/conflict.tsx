/** Two versions of one file, side by side, until someone chooses. */
import { Button, Card, Heading, Notice, PostForm } from '@/server/office/shell/parts';
import {
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { checksumOf } from '@/server/support/checksum';
import { SET_ASIDE_DAYS, type Author } from '../changes/changes';
import { choicesIn, resolveConflict, type Choice } from '../changes/conflicts';
import type { Conflict, OpenFile } from '../changes/open-file';
import type { Editor } from '../editor';
import { BACK_TO_WEBSITE, editHref } from '../model/hrefs';
import { BeforeAndAfter } from './BeforeAndAfter';

const HEADING = 'There are two versions';
const NEEDS_CONSENT =
  'The words are kept. This story was taken down after they were typed, so its date of consent has been emptied. Give a new date only if the learner agrees.';

function labelsOf(
  { person }: OfficeRequest,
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

function causeOf({ theirs, theirAuthor }: Conflict): string {
  if (!theirs)
    return `was deleted ${theirAuthor ? `by ${theirAuthor.name} ` : ''}after this work began`;
  return theirAuthor
    ? 'was changed on two screens at once'
    : 'was changed, or put back, somewhere else after this work began';
}

export async function conflictScreen(
  request: OfficeRequest,
  editor: Editor,
  file: OpenFile,
  conflict: Conflict,
): Promise<OfficeResponse> {
  const { path } = file;
  const { title } = file.change!;
  const [theirs, mine] = labelsOf(request, conflict);
  // Each side is compared with the version that both began as, which shows who changed what.
  const sides = [conflict.theirs, conflict.mine].map((version) => ({
    path,
    before: editor.changes.bytes(conflict.base),
    after: editor.changes.bytes(version),
  }));
  const differences = await editor.differences(sides);
  const choices = choicesIn(file, conflict);
  const labels: Record<Choice, string> = {
    both: 'Keep both sets of changes',
    'mine wins': `Keep both, with ${mine} where they clash`,
    'theirs wins': `Keep both, with ${theirs} where they clash`,
    mine: `Keep only ${mine}`,
    theirs: `Keep only ${theirs}`,
    ...(!conflict.mine && { mine: 'Delete it' }),
    ...(!conflict.theirs && { mine: `Bring it back, as ${mine}`, theirs: 'Leave it deleted' }),
  };
  return page(
    HEADING,
    <>
      <Heading
        back={BACK_TO_WEBSITE}
        lead={`${title} ${causeOf(conflict)}. Nothing has been lost. Choose what to keep.`}
      >
        {HEADING}
      </Heading>
      {request.form.has('_choose') && (
        <Notice tone="bad">One of them has changed again. Look once more.</Notice>
      )}
      <div className="columns">
        {[theirs, mine].map((label, at) => (
          <Card key={label} title={`Changes in ${label}`}>
            <BeforeAndAfter {...sides[at]!} difference={differences[at]!} />
          </Card>
        ))}
      </div>
      <p>
        {choices.has('both') ? 'The changes do not clash, so both can be kept. ' : ''}
        Whatever is not kept is set aside for {SET_ASIDE_DAYS} days, and its author is told.
      </p>
      <PostForm
        action={editHref(file.path)}
        hidden={{ _seal: checksumOf([conflict.theirs, conflict.mine]) }}
        className="row"
      >
        {[...choices.keys()].map((choice) => (
          <Button
            key={choice}
            look={choice === 'both' ? 'main' : 'quiet'}
            name="_choose"
            value={choice}
          >
            {labels[choice]}
          </Button>
        ))}
      </PostForm>
    </>,
    request.form.has('_choose') ? 409 : 200,
  );
}

export async function submitChoice(
  request: OfficeRequest,
  editor: Editor,
  file: OpenFile,
): Promise<OfficeResponse> {
  const { form } = request;
  const shown = file.conflict;
  const isAsShown = shown && form.get('_seal') === checksumOf([shown.theirs, shown.mine]);
  const resolved = isAsShown && (await resolveConflict(file, shown, form.get('_choose') as Choice));
  if (!resolved) {
    const { conflict } = file;
    return conflict
      ? conflictScreen(request, editor, file, conflict)
      : redirect(editHref(file.path), 'Someone has already chosen between the two versions.');
  }
  const next = file.change || file.edit.next ? editHref(file.path) : BACK_TO_WEBSITE.href;
  if (file.conflict) return redirect(next, 'That is kept. There is one more choice to make.');
  if (resolved.needsConsent) return redirect(next, NEEDS_CONSENT);
  return redirect(
    next,
    file.change ? 'That is kept. Look it over, then press Publish.' : 'The other version is kept.',
  );
}

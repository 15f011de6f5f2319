/** Gives the ticked policies and legal pages one date of adoption. */
import { oncePerTap } from '@/server/office/shell/double-tap';
import { Button, Card, Field, Heading, Notice, PostForm } from '@/server/office/shell/parts';
import { dayOf, isIsoDay, today } from '@/lib/model/dates';
import {
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import type { Editor } from '../editor';
import { ADOPT_HREF } from '../model/hrefs';
import type { FileRow } from '../model/overview';
import { backFrom, editorRoute, type EditorRoute } from './shared/route';
import {
  couldNotChange,
  publishFields,
  SaveOrPublish,
  setFields,
  TickToRead,
} from './shared/set-fields';

const NAMES = ['adopted', 'review_date'];

type Errors = Partial<Record<'adopted' | 'review_date' | 'ticked', string>>;

/** Any page can have a date of adoption, but only a legal one shows it. */
export async function adoptableRows({ worker, overlay }: Editor): Promise<FileRow[]> {
  const rows = await worker.ask('fileRows', overlay, [...NAMES, 'legal']);
  return rows
    .filter(({ values }) => values.legal !== '')
    .sort((a, b) => Number('legal' in b.values) - Number('legal' in a.values));
}

function hintFor({ values: { adopted } }: FileRow): string | undefined {
  return adopted ? `Adopted on ${isIsoDay(adopted) ? dayOf(adopted).text : adopted}` : undefined;
}

function adoptPage(request: OfficeRequest, rows: FileRow[], errors: Errors = {}): OfficeResponse {
  // "Tick all" sends the form as a query, since it changes nothing.
  const form = request.query.has('all') ? request.query : request.form;
  const isTicked = ({ path, values }: FileRow): boolean =>
    form.getAll('ticked').includes(path) || (form.has('all') && !values.adopted);
  const content = (
    <div className="readable flow">
      <Heading
        back={backFrom(request)}
        lead="Tick those that the trustees adopted at one meeting. Each says that it is a draft until it has that date."
      >
        Adopt policies and legal pages
      </Heading>
      {Object.keys(errors).length > 0 && (
        <Notice tone="bad">
          Nothing was changed.{' '}
          {errors.ticked ?? (
            <a href={errors.adopted ? '#adopted' : '#review_date'}>Check the date</a>
          )}
        </Notice>
      )}
      <PostForm action={ADOPT_HREF}>
        {/* The Enter key presses a form's first button. */}
        <button name="_do" value="save" hidden />
        <Card>
          <Field
            name="adopted"
            type="date"
            max={today()}
            label="Adopted on"
            hint="The date of the meeting, from the trustees’ minutes."
            value={form.get('adopted') ?? ''}
            error={errors.adopted}
          />
          <Field
            name="review_date"
            type="date"
            label="Next review (optional)"
            value={form.get('review_date') ?? ''}
            error={errors.review_date}
          />
        </Card>
        {rows.some(({ values }) => !values.adopted) && (
          <Button formMethod="get" name="all">
            Tick all that are not adopted
          </Button>
        )}
        <ul className="plain-list card tick-list">
          {rows.map((row) => (
            <TickToRead
              key={row.path}
              value={row.path}
              path={row.path}
              title={row.title}
              hint={hintFor(row)}
              isTicked={isTicked(row)}
            />
          ))}
        </ul>
        <SaveOrPublish request={request} save="Adopt" />
      </PostForm>
    </div>
  );
  return page(
    'Adopt policies and legal pages',
    content,
    Object.keys(errors).length > 0 ? 422 : 200,
  );
}

function errorsIn(adopted: string, review: string, ticked: FileRow[]): Errors {
  if (ticked.length === 0) return { ticked: 'Tick those that were adopted.' };
  if (!isIsoDay(adopted) || adopted < '1900')
    return { adopted: 'Give the day, the month and the year of the meeting.' };
  if (adopted > today())
    return { adopted: 'That day is still to come. Wait until the trustees have met.' };
  const isReviewWrong = review && (!isIsoDay(review) || review < adopted);
  return isReviewWrong ? { review_date: 'Give a day after the meeting, or leave this empty.' } : {};
}

async function adopt(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const { form } = request;
  const rows = await adoptableRows(editor);
  const ticked = rows.filter(({ path }) => form.getAll('ticked').includes(path));
  const [adopted, review] = NAMES.map((name) => form.get(name)?.trim() ?? '') as [string, string];
  const errors = errorsIn(adopted, review, ticked);
  if (Object.keys(errors).length > 0) return adoptPage(request, rows, errors);

  // A review that was due by this meeting has been done.
  const stillDue = ({ values: { review_date: due = '' } }: FileRow): string =>
    due > adopted ? due : '';
  const refused = await setFields(
    request,
    editor,
    ticked.map((row) => [row, { adopted, review_date: review || stillDue(row) }]),
  );
  if (refused.length > 0) return redirect(ADOPT_HREF, couldNotChange(refused));
  if (form.get('_do') === 'publish')
    return publishFields(
      request,
      editor,
      ticked.map(({ path }) => path),
      NAMES,
    );
  return redirect(
    backFrom(request).href,
    `${ticked.length} marked as adopted on ${dayOf(adopted).text}. That is not published yet.`,
  );
}

export const adoptRoutes: EditorRoute[] = [
  editorRoute('GET', ADOPT_HREF, async (request, editor) =>
    adoptPage(request, await adoptableRows(editor)),
  ),
  editorRoute('POST', ADOPT_HREF, oncePerTap(adopt)),
];

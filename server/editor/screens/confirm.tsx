/** Takes the "To confirm" mark off the ticked pages, all at once. */
import { groupBy } from '@/lib/model/entries';
import { oncePerTap } from '@/server/office/shell/double-tap';
import { Heading, Notice, PostForm } from '@/server/office/shell/parts';
import {
  page,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import { checksumOf } from '@/server/support/checksum';
import type { Editor } from '../editor';
import { CONFIRM_HREF } from '../model/hrefs';
import type { FileRow } from '../model/overview';
import { mayChange } from './shared/permissions';
import { backFrom, editorRoute, type EditorRoute } from './shared/route';
import {
  couldNotChange,
  publishFields,
  SaveOrPublish,
  setFields,
  TickToRead,
} from './shared/set-fields';

/** One tick: a page, or all the files of a folder that is confirmed as one. */
interface Item {
  rows: FileRow[];
  title: string;
  /** What is to be checked. */
  note: string;
  /** This differs if a file joins it or a note changes. The text may change, since people edit as they read. */
  seal: string;
}

export async function itemsToConfirm(
  request: OfficeRequest,
  { worker, overlay }: Editor,
): Promise<Item[]> {
  const all = await worker.ask('fileRows', overlay, ['unconfirmed']);
  const marked = all.filter(({ path, values }) => values.unconfirmed && mayChange(request, [path]));
  return groupBy(marked, (row) => (row.isConfirmedAsOne ? row.folder : row.path)).map(
    ([, rows]) => {
      const { title, folder } = rows[0]!;
      const notes = rows.map(({ values }) => values.unconfirmed!);
      return {
        rows,
        title: rows.length > 1 ? `All ${rows.length} ${folder}` : title,
        note: [...new Set(notes)].join('; '),
        seal: checksumOf([rows.map(({ path }) => path), notes]),
      };
    },
  );
}

async function show(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const items = await itemsToConfirm(request, editor);
  const heading = (
    <Heading
      back={backFrom(request)}
      lead="These were written for the charity to check. Read each, change anything that is not so, and tick it."
    >
      Confirm the wording
    </Heading>
  );
  return page(
    'Confirm the wording',
    <div className="readable flow">
      {heading}
      {items.length === 0 ? (
        <Notice tone="good">There is nothing left to confirm.</Notice>
      ) : (
        <>
          {request.query.has('none') && (
            <Notice tone="bad">Nothing was changed. Tick those that you have checked.</Notice>
          )}
          <p className="row">
            <a href={`${CONFIRM_HREF}?all`}>Tick all {items.length}</a>
          </p>
          <PostForm action={CONFIRM_HREF}>
            {groupBy(items, ({ rows }) => rows[0]!.folder).map(([folder, members]) => (
              <section key={folder} className="card">
                <h2>{folder}</h2>
                <ul className="plain-list tick-list">
                  {members.map(({ rows, title, note, seal }) => (
                    <TickToRead
                      key={seal}
                      value={seal}
                      path={rows[0]!.path}
                      title={title}
                      hint={`To confirm: ${note}`}
                      isTicked={request.query.has('all')}
                    />
                  ))}
                </ul>
              </section>
            ))}
            <SaveOrPublish request={request} save="Confirm" />
          </PostForm>
        </>
      )}
    </div>,
  );
}

async function confirm(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const ticked = request.form.getAll('ticked');
  if (ticked.length === 0) return redirect(`${CONFIRM_HREF}?none`);
  const items = (await itemsToConfirm(request, editor)).filter(({ seal }) => ticked.includes(seal));
  const rows = items.flatMap((item) => item.rows);
  const refused = await setFields(
    request,
    editor,
    rows.map((row) => [row, { unconfirmed: '' }]),
  );
  if (refused.length > 0) return redirect(CONFIRM_HREF, couldNotChange(refused));
  if (items.length < ticked.length) {
    const missed = ticked.length - items.length;
    return redirect(
      CONFIRM_HREF,
      `${items.length} confirmed, and not published yet. ${missed} had been confirmed or changed meanwhile. What is left is below.`,
    );
  }
  if (request.form.get('_do') === 'publish')
    return publishFields(
      request,
      editor,
      rows.map(({ path }) => path),
      ['unconfirmed'],
    );
  return redirect(backFrom(request).href, `${items.length} confirmed. That is not published yet.`);
}

export const confirmRoutes: EditorRoute[] = [
  editorRoute('GET', CONFIRM_HREF, show),
  editorRoute('POST', CONFIRM_HREF, oncePerTap(confirm)),
];

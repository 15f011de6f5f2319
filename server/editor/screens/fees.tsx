/** Every course's fee, deposit and who studies free, on one screen. */
import { Fragment, type ReactElement } from 'react';
import { nameFromPath } from '@/lib/model/content-files';
import { groupBy } from '@/lib/model/entries';
import { oncePerTap } from '@/server/office/shell/double-tap';
import { LAUNCH_HREF, WAITING_HREF } from '@/server/office/shell/hrefs';
import { Field, Heading, Notice, PostForm } from '@/server/office/shell/parts';
import {
  isSettingUp,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
} from '@/server/office/shell/route';
import type { Editor } from '../editor';
import { editHref, FEES_HREF } from '../model/hrefs';
import type { FileRow } from '../model/overview';
import { scriptHref } from './scripts';
import { backFrom, editorRoute, type EditorRoute } from './shared/route';
import { couldNotChange, publishFields, SaveOrPublish, setFields } from './shared/set-fields';

const COLUMNS = {
  fee: 'Fee',
  deposit: 'Deposit',
  free_for: 'Free for',
  exam_included: 'Exam in the fee',
};
type Column = keyof typeof COLUMNS;
const NAMES = Object.keys(COLUMNS) as Column[];

const EXAM_CHOICES = [
  { value: '', label: 'Not set' },
  { value: 'yes', label: 'Yes' },
  { value: 'no', label: 'No' },
];

const inputName = (column: Column, { path }: FileRow): string => `${column}:${path}`;
/** What the input held when the screen opened, which tells a typed value from a stale one. */
const openedName = (column: Column, row: FileRow): string => `was:${inputName(column, row)}`;

export function feeRows({ worker, overlay }: Editor): Promise<FileRow[]> {
  return worker.ask('fileRows', overlay, NAMES);
}

/** What was typed and not saved, by the input's name, with the reason. */
type Unsaved = Map<string, { typed: string; why: string }>;

function Course({
  row,
  unsaved,
  at,
}: {
  row: FileRow;
  unsaved: Unsaved;
  at: string;
}): ReactElement {
  const { path, title, values, problems, isForm } = row;
  return (
    <li>
      <fieldset>
        <legend>
          <bdi>{title}</bdi>
        </legend>
        {!isForm && (
          <p className="error">
            This has a mistake among its details. <a href={editHref(path)}>Open it</a>
          </p>
        )}
        {NAMES.filter((column) => isForm && column in values).map((column) => {
          const name = inputName(column, row);
          const { typed, why } = unsaved.get(name) ?? {};
          return (
            <Fragment key={column}>
              <Field
                id={`${column}-${at}`}
                name={name}
                label={COLUMNS[column]}
                value={typed ?? values[column]}
                error={why ?? problems.find(({ field }) => field?.[0] === column)?.message}
                options={column === 'exam_included' ? EXAM_CHOICES : undefined}
                // This lets a browser bring the typing back after Back.
                autoComplete="on"
                maxLength={500}
              />
              <input type="hidden" name={openedName(column, row)} value={values[column]} />
            </Fragment>
          );
        })}
      </fieldset>
    </li>
  );
}

async function feesPage(
  request: OfficeRequest,
  editor: Editor,
  rows: FileRow[],
  unsaved: Unsaved = new Map(),
): Promise<OfficeResponse> {
  const hasUnsaved = (row: FileRow): boolean =>
    NAMES.some((column) => unsaved.has(inputName(column, row)));
  const toMend = rows.filter((row) => row.problems.length > 0 || hasUnsaved(row));
  const isWaiting = rows.some(({ path }) => editor.changes.get(path));
  const content = (
    <>
      <Heading
        back={backFrom(request)}
        lead="Write an amount, or Free. An empty fee shows “Ask us”. Write None if there is no deposit. Under Free for, say who studies free, if anyone does."
      >
        Fees
      </Heading>
      {toMend.length > 0 && (
        <Notice tone="bad">
          <p>
            Check {toMend.length === 1 ? 'this course' : 'these courses'}. The rest is kept, and is
            not published yet.
          </p>
          <p className="row">
            {toMend.map((row) => (
              <a key={row.path} href={`#fee-${rows.indexOf(row)}`}>
                {row.title}
              </a>
            ))}
          </p>
        </Notice>
      )}
      {isWaiting && toMend.length === 0 && (
        <Notice>
          Some of these courses have changes that are{' '}
          <a href={WAITING_HREF}>waiting to be published</a>.
        </Notice>
      )}
      <PostForm action={FEES_HREF}>
        {groupBy(rows, ({ folder }) => folder).map(([folder, courses]) => (
          <section key={folder} className="card fees">
            <h2>{folder}</h2>
            <ul className="plain-list">
              {courses.map((row) => (
                <Course key={row.path} row={row} unsaved={unsaved} at={String(rows.indexOf(row))} />
              ))}
            </ul>
          </section>
        ))}
        <SaveOrPublish request={request} save="Save" />
      </PostForm>
    </>
  );
  const script = await scriptHref(editor, 'leaving');
  return { kind: 'page', status: unsaved.size > 0 ? 409 : 200, title: 'Fees', content, script };
}

/** Only a value that was typed is saved, and never over one that a colleague has typed meanwhile. */
function readTyping(
  form: URLSearchParams,
  rows: FileRow[],
): { edits: [FileRow, Record<string, string>][]; unsaved: Unsaved } {
  const unsaved: Unsaved = new Map();
  const edits = rows.map((row): [FileRow, Record<string, string>] => {
    const values: Record<string, string> = {};
    for (const column of NAMES) {
      const name = inputName(column, row);
      const [typed, opened, now] = [
        form.get(name)?.trim(),
        form.get(openedName(column, row)),
        row.values[column],
      ];
      if (typed === undefined || typed === opened || typed === now) continue;
      if (opened === null || opened === now) values[column] = typed;
      else
        unsaved.set(name, {
          typed,
          why: `Not saved, because it was changed to ${now ? `“${now}”` : 'nothing'} while you had this open. Save again to use yours.`,
        });
    }
    return [row, values];
  });
  return { edits: edits.filter(([, values]) => Object.keys(values).length > 0), unsaved };
}

/** A course may have been hidden or deleted while its fee was being typed. */
function typedForMissing(form: URLSearchParams, rows: FileRow[]): string[] {
  const paths = [...form].flatMap(([name, typed]) => {
    const [, column, path = ''] = /^(\w+):(.+)/.exec(name) ?? [];
    const isTyped = NAMES.includes(column as Column) && typed.trim() !== form.get(`was:${name}`);
    return isTyped && !rows.some((row) => row.path === path) ? path : [];
  });
  return [...new Set(paths)].map(nameFromPath);
}

async function saveFees(request: OfficeRequest, editor: Editor): Promise<OfficeResponse> {
  const { form } = request;
  const before = await feeRows(editor);
  const { edits, unsaved } = readTyping(form, before);
  const refused = await setFields(request, editor, edits);
  for (const [row, values] of edits.filter(([row]) => refused.includes(row))) {
    for (const [column, typed] of Object.entries(values))
      unsaved.set(inputName(column as Column, row), { typed, why: couldNotChange([row]) });
  }
  const rows = await feeRows(editor);
  if (unsaved.size > 0) return feesPage(request, editor, rows, unsaved);
  const missing = typedForMissing(form, before);
  if (missing.length > 0)
    return redirect(
      FEES_HREF,
      `The fees are kept, apart from those of courses that have left the website: ${missing.join(', ')}.`,
    );
  if (rows.some(({ problems }) => problems.length > 0)) return redirect(FEES_HREF);

  if (form.get('_do') === 'publish') {
    // An input that was not typed in may have been changed by a colleague since it was shown.
    const isAsShown = (row: FileRow): boolean =>
      NAMES.every((column) => {
        const [typed, opened] = [inputName, openedName].map((name) => form.get(name(column, row)));
        return typed === null || typed!.trim() !== opened || opened === row.values[column];
      });
    const unseen = rows.filter((row) => !isAsShown(row) && editor.changes.get(row.path));
    if (unseen.length > 0) return redirect(`${WAITING_HREF}?stopped=more`);
    return publishFields(
      request,
      editor,
      rows.map(({ path }) => path),
      NAMES,
    );
  }
  const done =
    edits.length > 0
      ? 'The fees are kept. They are not published yet.'
      : 'There was nothing new to keep.';
  return redirect(isSettingUp(request) ? LAUNCH_HREF : FEES_HREF, done);
}

export const feesRoutes: EditorRoute[] = [
  editorRoute('GET', FEES_HREF, async (request, editor) =>
    feesPage(request, editor, await feeRows(editor)),
  ),
  editorRoute('POST', FEES_HREF, oncePerTap(saveFees)),
];

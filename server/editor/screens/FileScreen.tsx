/**
 * One content file as a form. It works as it stands, and browser/screen.ts adds to it.
 * A field's id is its name, so every other id has a hyphen, which no field's name can.
 */
import type { ReactElement, ReactNode } from 'react';
import { SETTINGS_GROUP } from '@/lib/model/content-files';
import { groupBy } from '@/lib/model/entries';
import { WEBSITE_HREF } from '@/server/office/shell/hrefs';
import { Button, Choices, Heading, Notice } from '@/server/office/shell/parts';
import type { CheckResult } from '../model/checks';
import { BODY, WHOLE_FILE, type FileForm, type FormField } from '../model/file-form';
import { editHref } from '../model/hrefs';
import { historyHref, WAITING_HREF } from '../model/publishing';
import type { AutosaveResponse } from '../model/responses';
import { CheckSummary, type PublishBlocker } from '../components/CheckSummary';
import { FieldControl, Marks } from '../components/FieldControl';
import { Toolbar, ToolQuestions } from './TextTools';

/** What the script starts from. */
export interface ScreenData extends Pick<AutosaveResponse, 'marks' | 'firstLine'> {
  path: string;
  /** Whose unsent typing this is, on a shared computer. */
  personId: string;
  /** The only `##` headings that the text can have, if it is limited. */
  headings?: string[];
  isBeingPublished: boolean;
}

interface Props extends Omit<ScreenData, 'firstLine' | 'headings'> {
  form: FileForm;
  checked: CheckResult;
  /** These hidden fields are posted with every save. */
  state: Record<string, string>;
  isChanged: boolean;
  isChangedByHand: boolean;
  isNew: boolean;
  /** The other people whose unpublished work is in this file. */
  colleagues?: string[];
  blocker?: PublishBlocker;
  progress?: ReactNode;
}

const ACTIONS = { copy: 'Copy', rename: 'Rename', hide: 'Hide', delete: 'Delete' } as const;
const FIRST_GROUP = 'Details';

const groupId = (heading: string): string => `part-${heading.toLowerCase().replace(/\W+/g, '-')}`;

function OnlineTextQuestion({ isAsked }: { isAsked: boolean }): ReactElement {
  return (
    <div id="online-text" className="notice notice-warning" hidden={!isAsked}>
      <Choices
        legend="People also read this online. What should happen to the text below?"
        name="_online_text"
        options={[
          {
            value: 'keep',
            label: 'Keep it',
            hint: 'It agrees with the new PDF, or I have changed it to.',
          },
          { value: 'remove', label: 'Remove it', hint: 'The page then offers only the PDF.' },
        ]}
      />
    </div>
  );
}

function Part({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <section id={groupId(heading)} className="card flow">
      <h2>{heading}</h2>
      {children}
    </section>
  );
}

function Text({ form, marks }: Pick<Props, 'form' | 'marks'>): ReactElement {
  const isWhole = form.fields.length === 0;
  const own = marks.filter(({ field }) => isWhole || !field);
  const numbered = own.map((mark) =>
    mark.line < Math.max(2, form.firstLine)
      ? mark
      : { ...mark, message: `Line ${mark.line - form.firstLine + 1}: ${mark.message}` },
  );
  return (
    <section id={groupId('Text')} className="card flow">
      <h2 id="text-label">{isWhole ? 'The whole file' : 'Text'}</h2>
      {form.sections.length > 0 && (
        <details className="sections">
          <summary>Keep its ## headings as they are</summary>
          <ul>
            {form.sections.map(([heading, holds]) => (
              <li key={heading}>
                <strong>{heading}</strong>: {holds}.
              </li>
            ))}
          </ul>
        </details>
      )}
      <Marks id="file-text" marks={numbered} />
      <div className="text-box">
        <Toolbar />
        <textarea
          id="file-text"
          name={isWhole ? WHOLE_FILE : BODY}
          aria-labelledby="text-label"
          aria-describedby="file-text-marks"
          dir="auto"
          rows={20}
          defaultValue={form.text}
        />
      </div>
      <p id="paste-note" role="status" className="quiet needs-script">
        You can paste from Word.
      </p>
    </section>
  );
}

function Preview({ path }: { path: string }): ReactElement {
  return (
    <section
      id="preview-pane"
      aria-label="Preview"
      className="preview needs-script"
      data-width="phone"
    >
      <div className="row">
        <h2>Preview</h2>
        <button type="button" data-width="phone" aria-pressed="true">
          Phone
        </button>
        <button type="button" data-width="desktop" aria-pressed="false">
          Desktop
        </button>
      </div>
      <p id="preview-behind" className="caution" hidden>
        This is the last version that could be shown.
      </p>
      <div className="preview-window">
        <iframe
          title="The page as visitors will see it"
          sandbox="allow-scripts"
          data-src={editHref(path, 'preview')}
        />
      </div>
    </section>
  );
}

export function FileScreen(props: Props): ReactElement {
  const { path, form, checked, marks, state, isChanged, isNew, colleagues = [], blocker } = props;
  const { title, fileGroup, fields, can, firstLine, headings } = form;
  const data: ScreenData = {
    path,
    marks,
    firstLine,
    headings,
    personId: props.personId,
    isBeingPublished: props.isBeingPublished,
  };
  const groups = groupBy(fields, ({ group = FIRST_GROUP }) => group);
  const [early, late] = [false, true].map((isLate) =>
    groups.filter(([heading]) => (heading === SETTINGS_GROUP) === isLate),
  ) as [typeof groups, typeof groups];
  const ticks = fields.filter(({ control }) => control === 'tick').map(({ name }) => name);

  const part = ([heading, members]: [string, FormField[]]): ReactElement => (
    <Part key={heading} heading={heading}>
      {members.map((field) => (
        <FieldControl
          key={field.name}
          field={field}
          marks={marks.filter((mark) => mark.field?.[0] === field.name)}
        >
          {field.control === 'pdf' && form.text.trim() && (
            <OnlineTextQuestion isAsked={blocker?.why === 'pdf'} />
          )}
        </FieldControl>
      ))}
    </Part>
  );

  return (
    <>
      <Heading
        back={{ href: `${WEBSITE_HREF}#${fileGroup.location}`, label: 'Website' }}
        actions={
          <nav aria-label="This file" className="file-actions">
            {Object.entries(ACTIONS).map(
              ([action, label]) =>
                can[action as keyof typeof ACTIONS] && (
                  <a key={action} href={editHref(path, action as keyof typeof ACTIONS)}>
                    {label}
                  </a>
                ),
            )}
            {!isNew && <a href={historyHref(path)}>History</a>}
          </nav>
        }
      >
        <bdi>{title}</bdi>
      </Heading>
      {colleagues.length > 0 && (
        <Notice>This has unpublished changes by {colleagues.join(' and ')}.</Notice>
      )}
      {props.isChangedByHand && (
        <Notice tone="warning">
          This was changed by hand, and that is not live yet.{' '}
          <a href={`${WAITING_HREF}#by-hand`}>See what changed</a>
        </Notice>
      )}
      <div className="editing" data-screen={JSON.stringify(data)}>
        <form
          id="file-form"
          method="post"
          action={editHref(path)}
          className="flow"
          autoComplete="off"
          noValidate
        >
          {fields.length > 1 && (
            <nav aria-label="Parts of this form" className="chips">
              {[...early, ['Text'], ...late].map(([heading]) => (
                <a key={heading} href={`#${groupId(heading!)}`}>
                  {heading}
                </a>
              ))}
            </nav>
          )}
          {/* The Enter key presses a form's first button, which must never be Publish. */}
          <button name="_do" value="save" hidden />
          {early.map(part)}
          <Text form={form} marks={marks} />
          {late.map(part)}
          <p className="quiet">
            The file is {path}.{' '}
            {fields.length > 0 ? (
              <a href={`${editHref(path)}?text`}>Edit it as plain text</a>
            ) : (
              <a href={editHref(path)}>Edit it as a form, once its fields can be read</a>
            )}
          </p>
          {Object.entries({ ...state, _ticks: ticks.join() }).map(([name, value]) => (
            <input key={name} type="hidden" name={name} value={value} />
          ))}
          <section aria-label="Publishing" className="publish-bar">
            <div className="publish-news">
              <div id="publish-progress" role="status">
                {props.progress}
                {props.isBeingPublished && (
                  <noscript>
                    <a href={editHref(path)}>Check again</a>
                  </noscript>
                )}
              </div>
              <div id="check-summary" tabIndex={-1}>
                <CheckSummary path={path} checked={checked} blocker={blocker} />
              </div>
              <div id="unsent-work" role="alert" />
            </div>
            <div className="publish-row">
              <p>
                <span id="kept-state">{isChanged ? 'Kept, not published.' : 'No changes.'}</span>{' '}
                <a id="see-changes" href={editHref(path, 'changes')} hidden={!isChanged}>
                  See changes
                </a>
              </p>
              <button name="_do" value="save" className="button button-quiet without-script">
                Save
              </button>
              <a
                href={editHref(path, 'preview')}
                target="_blank"
                className="button button-quiet without-script"
              >
                Preview
              </a>
              <button
                type="button"
                id="show-preview"
                aria-controls="preview-pane"
                aria-expanded="false"
                className="button button-quiet needs-script"
              >
                Preview
              </button>
              <Button look="main" name="_do" value="publish">
                Publish
              </Button>
            </div>
            <p id="check-announcer" role="status" className="visually-hidden" />
          </section>
        </form>
        <Preview path={path} />
      </div>
      <ToolQuestions {...form.inserts} />
    </>
  );
}

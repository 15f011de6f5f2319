/** The page of one content file. Only its `FileEditor` is hydrated, by ../hydrate.tsx. */
import type { ReactElement, ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { LAUNCH_HREF, newHref, WEBSITE_HREF } from '@/server/office/shell/hrefs';
import { Heading, Notice } from '@/server/office/shell/parts';
import { FileEditor, type FileEditorProps } from '../components/FileEditor';
import { editHref } from '../model/hrefs';
import { historyHref, WAITING_HREF } from '../model/publishing';

interface Props {
  /** These are sent to the browser as JSON, so they must be plain data. */
  editor: FileEditorProps;
  isNew: boolean;
  /** Where its link back leads, if not to its place on the Website page. */
  back?: { href: string; label: string };
  isChangedByHand: boolean;
  /** Says how many people a change would affect. */
  affected?: ReactNode;
  /** The other people whose unpublished work is in this file. */
  colleagues?: string[];
}

const ACTIONS = [
  ['copy', 'Copy'],
  ['rename', 'Rename'],
  ['hide', 'Hide'],
  ['delete', 'Delete'],
] as const;

function FileActions({ editor: { path, form }, isNew }: Props): ReactElement {
  return (
    <nav aria-label="This file" className="file-actions">
      {ACTIONS.filter(([action]) => form.can[action]).map(([action, label]) => (
        <a key={action} href={editHref(path, action)}>
          {label}
        </a>
      ))}
      {form.batchKind && <a href={newHref(form.batchKind)}>Add another</a>}
      {!isNew && <a href={historyHref(path)}>History</a>}
    </nav>
  );
}

/** What is true of the file when the page opens. Typing does not change these. */
function FileNotices({ colleagues = [], isChangedByHand, back }: Props): ReactElement {
  return (
    <>
      {back?.href === LAUNCH_HREF && (
        <Notice>
          What you type is kept, so you need not publish yet. When you have finished, go on to{' '}
          <a href={LAUNCH_HREF}>the next step</a>.
        </Notice>
      )}
      {colleagues.length > 0 && (
        <Notice>This has unpublished changes by {colleagues.join(' and ')}.</Notice>
      )}
      {isChangedByHand && (
        <Notice tone="warning">
          This was changed by hand, and that is not live yet.{' '}
          <a href={`${WAITING_HREF}#by-hand`}>See what changed</a>
        </Notice>
      )}
    </>
  );
}

export function FileScreen(props: Props): ReactElement {
  const { title, fileGroup } = props.editor.form;
  // The office's pages are static markup, which lacks the comments that hydration needs.
  const html = renderToString(<FileEditor {...props.editor} />);
  return (
    <>
      <Heading
        back={props.back ?? { href: `${WEBSITE_HREF}#${fileGroup.location}`, label: 'Website' }}
        actions={<FileActions {...props} />}
      >
        <bdi>{title}</bdi>
      </Heading>
      <FileNotices {...props} />
      {props.affected}
      <div
        id="file-editor"
        data-props={JSON.stringify(props.editor)}
        dangerouslySetInnerHTML={{ __html: html }}
      />
    </>
  );
}

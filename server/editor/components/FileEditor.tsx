/** Holds what is typed into a file's screen, and saves it. Its form also works with no script. */
import { useMemo, useRef, type ReactElement } from 'react';
import type { FieldValues, FileForm } from '../model/file-form';
import type { ProgressResponse, ShownCheck } from '../model/responses';
import type { PublishBlocker } from './CheckSummary';
import { CrashNotice } from './CrashNotice';
import { EditingForm } from './EditingForm';
import { ErrorBoundary } from './ErrorBoundary';
import { changedFields, openedValues } from './field-values';
import { useAutosave } from './use-autosave';
import type { PreviewHandle } from './use-preview-frame';

export interface FileEditorProps {
  path: string;
  form: FileForm;
  /** Whose unsent typing this is, on a shared computer. */
  personId: string;
  /** These hidden fields are posted with every save. */
  state: Record<string, string>;
  check: ShownCheck;
  blocker?: PublishBlocker;
  progress: ProgressResponse;
}

/** The server has neither of these. */
interface BrowserProps {
  /** What was typed before the script arrived. */
  typedEarly?: FieldValues;
  nonce?: string;
}

const NOTHING_TYPED: FieldValues = {};

export function FileEditor(props: FileEditorProps & BrowserProps): ReactElement {
  const { path, form, typedEarly = NOTHING_TYPED, nonce = '' } = props;
  const opened = useMemo(() => openedValues(form), [form]);
  const preview = useRef<PreviewHandle>(null);
  const editing = useAutosave({ ...props, values: opened }, typedEarly, preview);

  // The typing is held above the boundary, so a crash neither loses it nor stops it being sent.
  return (
    <ErrorBoundary
      fallback={
        <CrashNotice typed={changedFields(form, editing.values)} isSaved={editing.status.isSaved} />
      }
    >
      <EditingForm
        path={path}
        form={form}
        editing={editing}
        nonce={nonce}
        previewRef={preview}
        hasEarlyTyping={Object.keys(typedEarly).length > 0}
      />
    </ErrorBoundary>
  );
}

/**
 * One content file as a form, with its preview beside it.
 * A field's id is its name, so every other id has a hyphen, which no field's name can.
 */
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type MouseEvent,
  type ReactElement,
  type Ref,
} from 'react';
import { flushSync } from 'react-dom';
import type { TextBox } from '../browser/text-box';
import type { FileForm } from '../model/file-form';
import { editHref } from '../model/hrefs';
import { isWholeFile, textName } from './field-values';
import { FormParts } from './FormParts';
import { goToPlace } from '../browser/go-to-place';
import { PreviewPane } from './PreviewPane';
import { PublishBar } from './PublishBar';
import { TextSection } from './TextSection';
import type { Tool } from './Toolbar';
import { ToolDialogs, type DialogName } from './ToolDialogs';
import type { Editing } from './use-autosave';
import { useFollowLinksWhenSaved, useSubmitWhenSaved } from './use-leaving';
import type { PreviewHandle } from './use-preview-frame';
import { usePublishing } from './use-publishing';
import { useUploads } from './use-uploads';

interface Props {
  path: string;
  form: FileForm;
  editing: Editing;
  nonce: string;
  previewRef: Ref<PreviewHandle>;
  hasEarlyTyping: boolean;
}

export function EditingForm(props: Props): ReactElement {
  const { path, form, editing, nonce, previewRef, hasEarlyTyping } = props;
  const { values, status, change, flush } = editing;
  const formElement = useRef<HTMLFormElement>(null);
  const publishBar = useRef<HTMLElement>(null);
  const summary = useRef<HTMLDivElement>(null);
  const [textBox, setTextBox] = useState<TextBox>();
  const [dialog, setDialog] = useState<DialogName>();
  // A narrow screen has room for the form or the preview.
  const [isPreviewing, setIsPreviewing] = useState(false);

  const { upload, uploadsArrive } = useUploads(path);
  const saveAll = async (): Promise<boolean> => (await uploadsArrive()) && flush();
  const { pressed, onSubmit } = useSubmitWhenSaved(formElement, saveAll);
  useFollowLinksWhenSaved(editing);
  usePublishing(path, editing);

  const text = values[textName(form)]![0]!;
  const firstLine = isWholeFile(form) ? 1 : status.check.firstLine;
  const ticks = form.fields.filter(({ control }) => control === 'tick').map(({ name }) => name);

  const arrive = useEffectEvent(() => {
    // Someone who is already typing is left where they are.
    if (hasEarlyTyping) return;
    if (location.hash) goToPlace(location.hash, { textBox, text, firstLine });
    else if (status.blocker) summary.current!.focus({ preventScroll: true });
  });
  useEffect(() => {
    if (textBox) arrive();
  }, [textBox]);

  function followOwnLink(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    if (!href?.startsWith('#')) return;
    event.preventDefault();
    // The form cannot take the focus until the preview has uncovered it.
    flushSync(() => setIsPreviewing(false));
    goToPlace(href, { textBox, text, firstLine });
  }

  function pressTool(tool: Tool): void {
    textBox?.focus();
    if (tool === 'link' || tool === 'picture' || tool === 'placeholder') setDialog(tool);
    else textBox?.run(tool);
  }

  function closeDialog(): void {
    setDialog(undefined);
    textBox?.focus();
  }

  return (
    <div className="editing" data-previewing={isPreviewing ? '' : undefined}>
      <form
        ref={formElement}
        id="file-form"
        method="post"
        action={pressed?.formAction ?? editHref(path)}
        className="flow"
        autoComplete="off"
        noValidate
        onSubmit={onSubmit}
        onClick={followOwnLink}
      >
        <FormParts form={form} editing={editing} upload={upload}>
          <TextSection
            form={form}
            text={text}
            marks={status.check.marks}
            firstLine={firstLine}
            nonce={nonce}
            textBox={textBox}
            publishBar={publishBar}
            onReady={setTextBox}
            onChange={change}
            onTool={pressTool}
          />
        </FormParts>
        <p className="quiet">
          {isWholeFile(form) ? (
            <a href={editHref(path)}>Edit it as a form, once its fields can be read</a>
          ) : (
            <a href={`${editHref(path)}?text`}>Edit it as plain text</a>
          )}
        </p>
        {Object.entries({ ...status.state, _ticks: ticks.join() }).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        {pressed?.name && <input type="hidden" name={pressed.name} value={pressed.value} />}
        <PublishBar
          ref={publishBar}
          summaryRef={summary}
          path={path}
          status={status}
          isPreviewing={isPreviewing}
          onPreview={setIsPreviewing}
          onReload={async () => (await saveAll()) && location.reload()}
        />
      </form>
      <PreviewPane ref={previewRef} path={path} flush={flush} />
      {textBox && (
        <ToolDialogs
          open={dialog}
          textBox={textBox}
          inserts={form.inserts}
          upload={upload}
          onClose={closeDialog}
        />
      )}
    </div>
  );
}

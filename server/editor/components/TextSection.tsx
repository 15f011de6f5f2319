/** The text of a file, with its buttons and what the check says about it. */
import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactElement,
  type RefObject,
} from 'react';
import type { PasteOutcome, TextBox } from '../browser/text-box';
import type { FileForm } from '../model/file-form';
import type { ShownCheck } from '../model/responses';
import { isWholeFile, textLabel, textName } from './field-values';
import { Marks } from './Marks';
import { PasteNotes } from './PasteNotes';
import { TextArea } from './TextArea';
import { Toolbar, type Tool } from './Toolbar';

interface Props {
  form: FileForm;
  text: string;
  marks: ShownCheck['marks'];
  /** The line of the file on which the text now starts. */
  firstLine: number;
  nonce: string;
  /** There is none until CodeMirror has started. */
  textBox?: TextBox;
  publishBar: RefObject<HTMLElement | null>;
  onReady(textBox: TextBox): void;
  onChange(name: string, values: string[]): void;
  onTool(tool: Tool): void;
}

/** The room that is kept between the cursor and the publish bar, in pixels. */
const CURSOR_GAP = 24;

function FixedHeadings({ sections }: Pick<FileForm, 'sections'>): ReactElement {
  return (
    <details className="sections">
      <summary>Keep its ## headings as they are</summary>
      <ul>
        {sections.map(([heading, holds]) => (
          <li key={heading}>
            <strong>{heading}</strong>: {holds}.
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Every mark on a line, for a screen reader or a finger, each with a link to its line. */
function LineMarks({ marks, firstLine }: Pick<Props, 'marks' | 'firstLine'>): ReactElement {
  return (
    <ul id="file-text-lines" className="plain-list line-marks">
      {marks.map(({ line, message, stops }, at) => (
        <li key={at}>
          <a href={`#line-${line}`}>Line {line - firstLine + 1}</a>{' '}
          <span dir="auto" className={stops ? 'error' : 'caution'}>
            {message}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function TextSection(props: Props): ReactElement {
  const { form, marks, firstLine, textBox, publishBar, onChange } = props;
  const tools = useRef<HTMLDivElement>(null);
  const [pasted, setPasted] = useState<PasteOutcome>();
  const name = textName(form);

  const { onLines, onWhole } = useMemo(() => {
    const own = marks.filter(({ field }) => !field || isWholeFile(form));
    // A mark on the file's first line is about all of it.
    const top = Math.max(2, firstLine);
    return {
      onLines: own.filter(({ line }) => line >= top),
      onWhole: own.filter(({ line }) => line < top),
    };
  }, [form, marks, firstLine]);

  useLayoutEffect(() => {
    textBox?.showMarks(onLines.map((mark) => ({ ...mark, line: mark.line - firstLine + 1 })));
  }, [textBox, onLines, firstLine]);

  function closeNotes(): void {
    setPasted(undefined);
    textBox?.focus();
  }

  return (
    <>
      <span id="text-label" hidden>
        {textLabel(form)}
      </span>
      {form.advice.length > 0 && <p className="quiet">{form.advice.join(' ')}</p>}
      {props.text.includes('{{') && (
        <p className="quiet">
          Leave anything in double curly brackets. The website fills it in, as Preview shows.
        </p>
      )}
      {form.sections.length > 0 && <FixedHeadings sections={form.sections} />}
      <Marks id="file-text" marks={onWhole} />
      <div className="text-box">
        <div ref={tools} className="text-tools needs-script">
          <Toolbar onPress={props.onTool} />
          <PasteNotes pasted={pasted} onClose={closeNotes} />
        </div>
        <TextArea
          name={name}
          text={props.text}
          labelledBy="text-label"
          describedBy="file-text-marks file-text-lines"
          nonce={props.nonce}
          headings={form.headings}
          coveredEdges={() => ({
            top: tools.current?.clientHeight ?? 0,
            bottom: (publishBar.current?.clientHeight ?? 0) + CURSOR_GAP,
          })}
          onReady={props.onReady}
          onChange={(text) => onChange(name, [text])}
          onPaste={setPasted}
        />
      </div>
      <LineMarks marks={onLines} firstLine={firstLine} />
      <p className="quiet needs-script">You can paste from Word.</p>
    </>
  );
}

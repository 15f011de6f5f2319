/** A plain text box, which CodeMirror takes over in the browser. The plain one is still what the form posts. */
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import type { TextBox, TextBoxOptions } from '../browser/text-box';

/** CodeMirror keeps the options that it starts with, so their functions must not read state. */
interface Props extends TextBoxOptions {
  name: string;
  text: string;
  labelledBy: string;
  describedBy: string;
  onReady(textBox: TextBox): void;
}

export function TextArea(props: Props): ReactElement {
  const { name, text, labelledBy, describedBy, onChange } = props;
  const plain = useRef<HTMLTextAreaElement>(null);
  const parent = useRef<HTMLDivElement>(null);
  const [isTakenOver, setIsTakenOver] = useState(false);

  const takeOver = useEffectEvent((Box: typeof TextBox): TextBox => {
    const textBox = new Box(parent.current!, plain.current!, props);
    setIsTakenOver(true);
    props.onReady(textBox);
    return textBox;
  });

  useEffect(() => {
    let textBox: TextBox | undefined;
    let isMounted = true;
    // It is imported here so that the server, which renders this too, never loads CodeMirror.
    void import('../browser/text-box').then(({ TextBox }) => {
      if (isMounted) textBox = takeOver(TextBox);
    });
    return () => {
      isMounted = false;
      textBox?.destroy();
    };
  }, []);

  return (
    <>
      <textarea
        ref={plain}
        id="file-text"
        name={name}
        aria-labelledby={labelledBy}
        aria-describedby={describedBy}
        dir="auto"
        rows={20}
        hidden={isTakenOver}
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
      <div ref={parent} />
    </>
  );
}

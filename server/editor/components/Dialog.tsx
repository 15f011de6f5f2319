import {
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
} from 'react';
import { Button } from '@/server/office/shell/parts';
import { Marks } from './Marks';

interface Props {
  title: string;
  children: ReactNode;
  /** Acts on the answers, or gives a sentence that says what is missing from them. */
  onInsert(answerTo: (name: string) => string): string | void;
  onClose(): void;
}

/** Asks what to put into the text. It is open for as long as it is rendered. */
export function Dialog({ title, children, onInsert, onClose }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const [problem, setProblem] = useState<string>();
  useLayoutEffect(() => dialog.current!.showModal(), []);

  function insert(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const answers = new FormData(event.currentTarget);
    const missing = onInsert((name) => String(answers.get(name) ?? '').trim());
    if (missing) setProblem(missing);
    else dialog.current!.close();
  }

  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" className="card" onClose={onClose}>
      <form className="flow" noValidate onSubmit={insert}>
        <h2 id="dialog-title">{title}</h2>
        {children}
        <div role="alert">
          <Marks id="dialog" marks={problem ? [{ message: problem, stops: true }] : []} />
        </div>
        <div className="row">
          <Button look="main">Put it in</Button>
          <Button type="button" onClick={() => dialog.current!.close()}>
            Cancel
          </Button>
        </div>
      </form>
    </dialog>
  );
}

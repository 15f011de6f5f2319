import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Command } from '../browser/tools';
import type { DialogName } from './ToolDialogs';

export type Tool = Command | DialogName;

const TOOLS: [tool: Tool, label: string][] = [
  ['heading', 'Heading'],
  ['subheading', 'Subheading'],
  ['bold', 'Bold'],
  ['bullets', 'Bullets'],
  ['steps', 'Numbers'],
  ['table', 'Table'],
  ['link', 'Link'],
  ['picture', 'Picture'],
  ['placeholder', 'Our details'],
  ['undo', 'Undo'],
];

/** The buttons above the text. They are one stop for the Tab key, and the arrows move along them. */
export function Toolbar({ onPress }: { onPress(tool: Tool): void }): ReactElement {
  const buttons = useRef<(HTMLButtonElement | null)[]>([]);
  const [tabStop, setTabStop] = useState(0);

  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const next = (to + TOOLS.length) % TOOLS.length;
    setTabStop(next);
    buttons.current[next]?.focus();
  }

  return (
    <div role="toolbar" aria-label="Text" className="toolbar">
      {TOOLS.map(([tool, label], at) => (
        <button
          key={tool}
          ref={(button) => void (buttons.current[at] = button)}
          type="button"
          tabIndex={at === tabStop ? 0 : -1}
          onClick={() => onPress(tool)}
          onKeyDown={(event) => move(event, at)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

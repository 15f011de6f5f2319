import type { ReactElement } from 'react';

export interface ShownMark {
  message: string;
  stops: boolean;
}

/** What the check says about the control with this `id`. */
export function Marks({ id, marks }: { id: string; marks: ShownMark[] }): ReactElement {
  return (
    <div id={`${id}-marks`} className="marks">
      {marks.map(({ message, stops }, at) => (
        <p key={at} className={stops ? 'error' : 'caution'}>
          {message}
        </p>
      ))}
    </div>
  );
}

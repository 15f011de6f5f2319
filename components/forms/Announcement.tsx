'use client';

import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';

interface Props {
  className: string;
  heading: string;
  /** False for one that was there before a reload, which should not move the visitor. */
  takesFocus: boolean;
  children: ReactNode;
}

/**
 * Something that must be read first. It takes the focus and is not also an alert, or a screen
 * reader would say it twice. `autoFocus` moves to it on a page that has no script.
 */
export function Announcement({ className, heading, takesFocus, children }: Props): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!takesFocus) return;
    element.current!.scrollIntoView();
    element.current!.focus({ preventScroll: true });
  }, [takesFocus]);
  return (
    <div
      ref={element}
      role="group"
      aria-labelledby="notice-heading"
      aria-describedby="notice-text"
      className={className}
      data-notice
      tabIndex={-1}
      autoFocus={takesFocus}
    >
      <h3 id="notice-heading">{heading}</h3>
      <div id="notice-text">{children}</div>
    </div>
  );
}

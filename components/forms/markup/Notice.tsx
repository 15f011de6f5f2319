import type { ReactElement, ReactNode } from 'react';

interface Props {
  heading: string;
  children: ReactNode;
}

/** A problem that must be read first. `autoFocus` moves to it on a page that has no script. */
export function Notice({ heading, children }: Props): ReactElement {
  return (
    <div className="form-notice" data-notice tabIndex={-1} autoFocus>
      {/* Inside what takes the focus, since some screen readers drop an alert that takes it. */}
      <div role="alert">
        <h3>{heading}</h3>
        {children}
      </div>
    </div>
  );
}

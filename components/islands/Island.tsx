import type { ReactElement } from 'react';

/** components/browser/islands.tsx has the component for each. */
export type IslandName = 'menu' | 'form' | 'deposit';

interface Props {
  name: IslandName;
  /** One client component, whose props are plain data. */
  children: ReactElement;
}

/**
 * Marks a client component that the exported site hydrates alone, and puts its props beside it.
 * The rest of the page is plain HTML, which React never touches.
 */
export function Island({ name, children }: Props): ReactElement {
  // An editor's "</script>" or "<!--" must not end the element.
  const props = JSON.stringify(children.props).replaceAll('<', '\\u003c');
  return (
    <div className={`island-${name}`}>
      <div data-island={name}>{children}</div>
      <script type="application/json" dangerouslySetInnerHTML={{ __html: props }} />
    </div>
  );
}

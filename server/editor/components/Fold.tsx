import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Tag } from '@/server/office/shell/parts';

interface Props {
  heading: string;
  startsOpen: boolean;
  /** How many mistakes are inside it. It opens when a new one appears. */
  mistakes: number;
  children: ReactNode;
}

/** One part of a form. After the start, it is the reader who opens and closes it. */
export function Fold({ heading, startsOpen, mistakes, children }: Props): ReactElement {
  const details = useRef<HTMLDetailsElement>(null);
  const hasMistakes = mistakes > 0;
  const [isOpenAtFirst] = useState(startsOpen || hasMistakes);
  const before = useRef(mistakes);
  useEffect(() => {
    if (mistakes > before.current) details.current!.open = true;
    before.current = mistakes;
  }, [mistakes]);

  return (
    <details
      ref={details}
      id={`part-${heading.toLowerCase().replace(/\W+/g, '-')}`}
      className="card fold"
      open={isOpenAtFirst}
    >
      <summary>
        <h2>{heading}</h2> {hasMistakes && <Tag tone="bad">{mistakes} to mend</Tag>}
      </summary>
      <div className="flow">{children}</div>
    </details>
  );
}

import type { ReactNode } from 'react';
import { NAME, splitBy } from '@/lib/model/writing';

/** A course's name, or a code. A browser that translates the page leaves it alone, and in order. */
export function Name({ children }: { children: ReactNode }): ReactNode {
  return <bdi translate="no">{children}</bdi>;
}

/** Words that may have the names or codes of exams among them. */
export function WithNames({ children }: { children: ReactNode }): ReactNode {
  if (typeof children !== 'string' || !NAME.test(children)) return children;
  return splitBy(NAME, children).map(([piece, isName], index) =>
    isName ? <Name key={index}>{piece}</Name> : piece,
  );
}

import type { ReactElement, ReactNode } from 'react';
import type { Day } from '@/lib/model/dates';
import type { Html } from '@/lib/model/entries';
import { rtlOrNone } from '@/lib/model/writing';
import { Prose } from './Prose';
import styles from './Panel.module.css';

interface Props {
  section: { heading: string; id: string; text?: Html };
  className?: string;
  /** The last day of all that is in it. */
  until?: Day;
  children?: ReactNode;
}

/** A section that can be linked to: its heading, its opening words, then anything else. */
export function Titled({ section, className = '', until, children }: Props): ReactElement {
  return (
    <section id={section.id} className={`flow ${className}`} data-until={until?.iso}>
      <h2 dir={rtlOrNone(section.heading)}>{section.heading}</h2>
      <Prose html={section.text ?? ''} />
      {children}
    </section>
  );
}

/** A section in a white box, for a side column. */
export function Panel(props: Omit<Props, 'className'>): ReactElement {
  return <Titled {...props} className={styles.panel} />;
}

import type { ReactElement, ReactNode } from 'react';
import { Figure } from '@/components/ui/Figure';
import type { Link, Picture } from '@/lib/model/entries';
import { Breadcrumbs } from './Breadcrumbs';
import styles from './Banner.module.css';

interface Props {
  trail?: Link[];
  /** A few words above the heading, such as a course's category. */
  label?: string;
  heading: ReactNode;
  summary?: ReactNode;
  picture?: Picture;
  children?: ReactNode;
}

/** The tinted top of a page, with its one `h1`. */
export function Banner({ trail, label, heading, summary, picture, children }: Props): ReactElement {
  return (
    <div className={styles.banner}>
      <div className="page-width">
        {trail && <Breadcrumbs trail={trail} />}
        <div className={styles.columns}>
          <div className={`flow ${styles.words}`}>
            <div>
              {label && <p className={styles.label}>{label}</p>}
              <h1>{heading}</h1>
            </div>
            {summary && <p className={styles.summary}>{summary}</p>}
            {children}
          </div>
          {picture && (
            <Figure className={`screen-only ${styles.picture}`} picture={picture} eager />
          )}
        </div>
      </div>
    </div>
  );
}

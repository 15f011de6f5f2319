import type { ReactElement, ReactNode } from 'react';
import { Figure } from '@/components/ui/Figure';
import { WithNames } from '@/components/ui/Names';
import type { Link, Picture } from '@/lib/model/entries';
import { rtlOrNone } from '@/lib/model/writing';
import { Breadcrumbs } from './Breadcrumbs';
import styles from './Banner.module.css';

interface Props {
  trail?: Link[];
  /** A few words above the heading, such as a course's category. */
  label?: string;
  heading: ReactNode;
  summary?: ReactNode;
  picture?: Picture;
  /** The page is a course's, whose name a browser should not translate. */
  named?: boolean;
  children?: ReactNode;
}

/** The tinted top of a page, with its one `h1`. */
export function Banner(props: Props): ReactElement {
  const { trail, label, heading, summary, picture, named, children } = props;
  const translate = named ? 'no' : undefined;
  return (
    <div className={styles.banner}>
      <div className="page-width">
        {trail && <Breadcrumbs trail={trail} translate={translate} />}
        <div className={styles.columns}>
          <div className={`flow ${styles.words}`}>
            <div>
              {label && (
                <p className={styles.label}>
                  <WithNames>{label}</WithNames>
                </p>
              )}
              <h1 dir={rtlOrNone(heading)} translate={translate}>
                {heading}
              </h1>
            </div>
            {summary && (
              <p className={styles.summary} dir={rtlOrNone(summary)}>
                <WithNames>{summary}</WithNames>
              </p>
            )}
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

import type { ReactElement, ReactNode } from 'react';
import type { Difference, TwoVersions } from '../model/differences';
import { editHref } from '../model/hrefs';
import { BeforeAndAfter, type Labels } from './BeforeAndAfter';

export interface ShownFile {
  path: string;
  title: string;
  /** There is none for a file past the number that one page compares. */
  compared?: TwoVersions & { difference: Difference };
  /** True if the file has a screen of its own. */
  isEditable: boolean;
  /** This goes under the file's name. */
  note?: ReactNode;
  /** Says how many people the change affects. */
  affected?: ReactNode;
  /** This goes under the file's comparison. */
  actions?: ReactNode;
}

interface Props {
  files: ShownFile[];
  labels?: Labels;
  /** Set this where the changes are about to be published. */
  showsAffected?: boolean;
  /** Where a file that is not compared here can be seen alone. */
  aloneHref: (path: string) => string;
}

export function FileChanges({ files, labels, aloneHref, showsAffected }: Props): ReactElement {
  return (
    <ul className="plain-list file-changes">
      {files.map(({ path, title, compared, isEditable, note, affected, actions }) => (
        <li key={path} className="flow">
          <h3>{isEditable ? <a href={editHref(path)}>{title}</a> : title}</h3>
          {note}
          {showsAffected && affected}
          {compared ? (
            <BeforeAndAfter {...compared} labels={labels} />
          ) : (
            <p>
              <a href={aloneHref(path)}>
                See before and after<span className="visually-hidden"> for {title}</span>
              </a>
            </p>
          )}
          {actions}
        </li>
      ))}
    </ul>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { editHref } from '../model/hrefs';
import { BeforeAndAfter } from './BeforeAndAfter';

export interface ShownFile {
  path: string;
  /** There are none for a file past the number that one page compares. */
  sides?: { before?: Uint8Array; after?: Uint8Array };
  /** True if the file has a screen of its own. */
  isEditable: boolean;
  /** This goes under the file's name. */
  note?: ReactNode;
  /** This goes under the file's comparison. */
  actions?: ReactNode;
}

interface Props {
  files: ShownFile[];
  labels?: { beforeLabel: string; afterLabel: string };
  /** Where a file that is not compared here can be seen alone. */
  aloneHref: (path: string) => string;
}

export function FileChanges({ files, labels, aloneHref }: Props): ReactElement {
  return (
    <ul className="plain-list file-changes">
      {files.map(({ path, sides, isEditable, note, actions }) => (
        <li key={path} className="flow">
          <h3>{isEditable ? <a href={editHref(path)}>{path}</a> : path}</h3>
          {note}
          {sides ? (
            <BeforeAndAfter path={path} {...labels} before={sides.before} after={sides.after} />
          ) : (
            <p>
              <a href={aloneHref(path)}>
                See before and after<span className="visually-hidden"> for {path}</span>
              </a>
            </p>
          )}
          {actions}
        </li>
      ))}
    </ul>
  );
}

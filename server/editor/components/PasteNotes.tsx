import type { ReactElement } from 'react';
import { Button, Notice } from '@/server/office/shell/parts';
import type { PasteOutcome } from '../browser/text-box';

interface Props {
  pasted?: PasteOutcome;
  onClose(): void;
}

/** Says what the last paste left out. One that needs no look is only announced. */
export function PasteNotes({ pasted, onClose }: Props): ReactElement {
  const outcome = pasted?.hasText ? 'Pasted.' : 'Nothing was pasted.';
  return (
    <div id="paste-note" role="status">
      {pasted?.notes.length === 0 && <p className="visually-hidden">{outcome}</p>}
      {pasted && pasted.notes.length > 0 && (
        <Notice tone="warning">
          <div className="row">
            <strong>{outcome}</strong>
            <Button type="button" onClick={onClose}>
              Close
            </Button>
          </div>
          <ul>
            {pasted.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}

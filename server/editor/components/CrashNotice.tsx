import type { ReactElement } from 'react';
import { Button, Notice } from '@/server/office/shell/parts';

interface Props {
  typed?: [label: string, words: string][];
  /** This is true once the server has all of the typing. */
  isSaved?: boolean;
}

/** Takes the place of a form that has crashed. */
export function CrashNotice({ typed = [], isSaved }: Props): ReactElement {
  return (
    <div className="readable flow">
      <Notice tone="bad">
        <p>This page has stopped working. Reload it to carry on.</p>
        {typed.length > 0 && (
          <p>
            {isSaved
              ? 'What you typed is kept.'
              : 'What you typed has not been saved yet. To be safe, copy it from below first.'}
          </p>
        )}
      </Notice>
      <Button look="main" onClick={() => location.reload()}>
        Reload the page
      </Button>
      {typed.map(([label, words], at) => (
        <div key={at} className="field">
          <label htmlFor={`typed-${at}`}>{label}</label>
          <textarea id={`typed-${at}`} dir="auto" rows={4} value={words} readOnly />
        </div>
      ))}
    </div>
  );
}

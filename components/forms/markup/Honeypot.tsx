import type { ReactElement } from 'react';
import { HONEYPOT } from '@/lib/forms/definitions';

/** `hidden`, not moved off the screen: autofill, the Tab key and screen readers all pass it by. */
export function Honeypot(): ReactElement {
  return (
    <div hidden>
      <label>
        Leave this empty
        <input type="text" name={HONEYPOT} tabIndex={-1} autoComplete="off" />
      </label>
    </div>
  );
}

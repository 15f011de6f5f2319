import { useLayoutEffect, useState } from 'react';
import { fieldId, fieldsOf } from '@/lib/forms/definitions';
import type { FormName } from '@/lib/forms/settings';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface Snapshot {
  controls: Control[];
  focused: Element | null;
}

function snapshot(form: FormName): Snapshot {
  if (typeof document === 'undefined') return { controls: [], focused: null };
  const found = fieldsOf(form).map(({ name }) => document.getElementById(fieldId(form, name)));
  return { controls: found.filter(Boolean) as Control[], focused: document.activeElement };
}

/**
 * If a page is translated before React arrives, its text no longer matches, so React throws the
 * page away and draws it again. This carries what was already typed into the new form.
 */
export function useEarlyAnswers(form: FormName): void {
  const [early] = useState(() => snapshot(form));

  useLayoutEffect(() => {
    for (const old of early.controls) {
      const control = document.getElementById(old.id) as Control | null;
      if (!control || control === old) continue;
      control.value = old.value;
      if (old === early.focused) control.focus();
    }
  }, [early]);
}

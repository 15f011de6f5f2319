/** Telling a corrected form from a new one. In doubt it is new: two records lose nobody. */
import { fieldsOf } from '@/lib/forms/definitions';
import type { FormName } from '@/lib/forms/settings';
import { isOneSlipFrom } from '@/lib/forms/spelling';
import type { Answers } from '@/lib/forms/validate';
import { isSamePerson } from './same-person';

/** Who is asking. A caseworker's clients differ here. */
const WHO = ['name', 'fname', 'sname', 'email'];

/** What they are asking for. A change here is always another request. */
const WHAT = ['coursename', 'class', 'topic'];

export function changedFields(before: Answers, after: Answers): string[] {
  const names = Object.keys({ ...before, ...after });
  return names.filter((name) => (before[name] ?? '') !== (after[name] ?? ''));
}

/** Such as: Changed “Surname” from “Kahn” to “Khan”. Empty if nothing changed. */
export function changeInWords(form: FormName, before: Answers, after: Answers): string {
  const quoted = (answer?: string): string => (answer ? `“${answer}”` : 'nothing');
  const changes = changedFields(before, after).map((name) => {
    const field = [...fieldsOf(form), ...fieldsOf('callback')].find((each) => each.name === name);
    if (field?.type === 'textarea') return 'Changed the message';
    if (name === 'class') return 'Changed the class';
    return `Changed “${field?.label ?? name}” from ${quoted(before[name])} to ${quoted(after[name])}`;
  });
  return changes.join('. ');
}

/** Whether the later message still has all of the earlier one's words, and perhaps more after them. */
function keepsMessage(before = '', after = ''): boolean {
  if (before === '' || before === after) return true;
  return after.startsWith(before) && /^\p{P}*\s/u.test(after.slice(before.length));
}

/** For two posts with one `submission_id`: whether the same person is asking for the same thing. */
export function isCorrectionWithId(before: Answers, after: Answers): boolean {
  if (changedFields(before, after).some((name) => WHAT.includes(name))) return false;
  const isSameMessage =
    keepsMessage(before.text, after.text) || isOneSlipFrom(before.text ?? '', after.text ?? '');
  return isSameMessage && isSamePerson(before, after);
}

/** With no id to tie two posts together, only one answer may differ, and not who or what it is for. */
export function isCorrectionWithoutId(before: Answers, after: Answers): boolean {
  const [name, ...others] = changedFields(before, after);
  if (name === undefined || others.length > 0) return false;
  return !WHO.includes(name) && !WHAT.includes(name) && keepsMessage(before.text, after.text);
}

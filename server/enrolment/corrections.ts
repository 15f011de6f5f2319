/** Telling a corrected form from a new one. In doubt it is new: two records lose nobody. */
import { fieldsOf } from '@/lib/forms/definitions';
import type { FormName } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';

/** Who is asking, and for what. A caseworker's clients differ here, and so do one person's courses. */
const IDENTITY = ['name', 'fname', 'sname', 'email', 'coursename'];

/** What a receipt depends on, so that a change here calls for a new one. */
const IN_RECEIPT = ['email', 'coursename', 'class'];

export function changedFields(before: Answers, after: Answers): string[] {
  const names = Object.keys({ ...before, ...after });
  return names.filter((name) => (before[name] ?? '') !== (after[name] ?? ''));
}

/** Such as: Changed “Surname” from “Kahn” to “Khan”. Empty if nothing changed. */
export function changeInWords(form: FormName, before: Answers, after: Answers): string {
  const quoted = (answer?: string): string => (answer ? `“${answer}”` : 'nothing');
  const changes = changedFields(before, after).map((name) => {
    const field = fieldsOf(form).find((each) => each.name === name);
    if (field?.type === 'textarea') return 'Changed the message';
    return `Changed “${field?.label ?? name}” from ${quoted(before[name])} to ${quoted(after[name])}`;
  });
  return changes.join('. ');
}

/** Whether the same person has mended one answer. Another message counts only if it adds words. */
export function isCorrection(before: Answers, after: Answers): boolean {
  const [name, ...others] = changedFields(before, after);
  if (name === undefined || others.length > 0 || IDENTITY.includes(name)) return false;
  if (name !== 'text' || !before.text) return true;
  const { text = '' } = after;
  return text.startsWith(before.text) && /^\p{P}*\s/u.test(text.slice(before.text.length));
}

export function needsNewReceipt(before: Answers, after: Answers): boolean {
  return changedFields(before, after).some((name) => IN_RECEIPT.includes(name));
}

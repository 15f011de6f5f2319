/** What a person was last told about their class, as against what is true of it now. */
import { dayOf } from '@/lib/model/dates';
import type { ClassRecord } from '@/lib/model/manifest';
import type { Submission, Told } from '../store/submissions';

/** The form and its receipt give only a class's first day and times. */
export function toldByForm(item: ClassRecord | undefined): Told | null {
  return item ? { label: item.label } : null;
}

export function toldByLetter({ label, ends, where }: ClassRecord): Told {
  return { label, ends: ends ?? null, where: where ?? null };
}

/** What they were last told, in words, if any of it is no longer true. */
export function toldOtherwise({ told, class: item }: Submission): string | undefined {
  if (!told) return undefined;
  const now = item && toldByLetter(item);
  const facts = Object.keys(told) as (keyof Told)[];
  if (now && facts.every((fact) => told[fact] === now[fact])) return undefined;
  const { label, ends, where } = told;
  return [label, ends && `Ends ${dayOf(ends).text}`, where].filter(Boolean).join(' · ');
}

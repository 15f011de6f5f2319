import type { FieldValues } from '@/server/editor/model/file-form';

/** Names that start with "_" are not fields. A tick that is off sends nothing, so `_ticks` names them. */
export function postedValues(form: URLSearchParams): FieldValues {
  const names = [...form.keys(), ...(form.get('_ticks')?.split(',') ?? [])];
  return Object.fromEntries(
    names.filter((name) => /^[a-z]/.test(name)).map((name) => [name, form.getAll(name)]),
  );
}

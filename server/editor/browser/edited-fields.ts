import type { FieldValues } from '../model/file-form';

/** The fields that no longer hold what the HTML gave them, since someone typed before the script arrived. */
export function editedFields(form: HTMLFormElement): FieldValues {
  const untouched = form.cloneNode(true) as HTMLFormElement;
  untouched.reset();
  const [before, now] = [new FormData(untouched), new FormData(form)];
  const edited: FieldValues = {};
  for (const name of new Set([...before.keys(), ...now.keys()])) {
    const values = now.getAll(name).map(String);
    if (values.join('\n') !== before.getAll(name).join('\n')) edited[name] = values;
  }
  return edited;
}

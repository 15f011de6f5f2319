/**
 * The words of a problem. Fields, other files and advice are kept as data, because someone with a
 * text editor types "draft: yes" where someone with the editor's form ticks "Hidden as a draft".
 */

type Reference =
  | { type: 'field'; name: string }
  | { type: 'in field'; name: string }
  | { type: 'set field'; name: string; value: string }
  | OtherFile
  | { type: 'either'; textEditor: string; form: string };

interface OtherFile {
  type: 'other file';
  /** As `Problem.file`. */
  file: string;
  /** Given when the problem is with that file's title. */
  title?: { text: string; line: number };
}

/** Plain words, or words mixed with references. `say` makes the second kind. */
export type Wording = string | (string | Reference)[];

/** For example, say`Put the date ${inField('adopted')}.` */
export function say(words: TemplateStringsArray, ...values: (Wording | Reference)[]): Wording {
  return words.flatMap((text, index) => [text, values[index] ?? []].flat());
}

/** Reads as `"free_for"`, or as `"Free for"`. */
export function theField(name: string): Reference {
  return { type: 'field', name };
}

/** Reads as `after "free_for:"`, or as `in "Free for"`. */
export function inField(name: string): Reference {
  return { type: 'in field', name };
}

/** Reads as `add "draft: yes"`, or as `tick "Hidden as a draft"`. */
export function setField(name: string, value: string): Reference {
  return { type: 'set field', name, value };
}

/** Reads as `content/training/mobile.md`, or as `the course "Mobile"`. */
export function otherFile(file: string, title?: OtherFile['title']): Reference {
  return { type: 'other file', file, title };
}

/** For advice that the two readers follow in quite different ways. */
export function either(words: { textEditor: string; form: string }): Reference {
  return { type: 'either', ...words };
}

function referencesIn(message: Wording): Reference[] {
  return typeof message === 'string' ? [] : message.filter((part) => typeof part !== 'string');
}

export function otherFilesIn(message: Wording): string[] {
  return referencesIn(message).flatMap((part) => (part.type === 'other file' ? part.file : []));
}

function join(message: Wording, word: (reference: Reference) => string): string {
  if (typeof message === 'string') return message;
  return message.map((part) => (typeof part === 'string' ? part : word(part))).join('');
}

/** It starts with the name of the problem's field, unless the sentence already has that name. */
export function wordForTextEditor({
  message,
  field,
}: {
  message: Wording;
  field?: string;
}): string {
  const isNamed = referencesIn(message).some((part) => 'name' in part && part.name === field);
  const sentence = join(message, (part) => {
    switch (part.type) {
      case 'field':
        return `"${part.name}"`;
      case 'in field':
        return `after "${part.name}:"`;
      case 'set field':
        return `add "${part.name}: ${part.value}"`;
      case 'other file':
        return part.title ? `"${part.title.text}" in ${part.file}:${part.title.line}` : part.file;
      case 'either':
        return part.textEditor;
    }
  });
  return field && !isNamed ? `${field}: ${sentence}` : sentence;
}

/** What the form calls the things that a problem can refer to. */
export interface FormNames {
  label(field: string): string;
  isTick(field: string): boolean;
  file(file: string): string;
}

/** The form shows it beside its field, so it does not start with that field's name. */
export function wordForForm(message: Wording, names: FormNames): string {
  return join(message, (part) => {
    switch (part.type) {
      case 'field':
        return `"${names.label(part.name)}"`;
      case 'in field':
        return `in "${names.label(part.name)}"`;
      case 'set field':
        return names.isTick(part.name)
          ? `tick "${names.label(part.name)}"`
          : `put "${part.value}" in "${names.label(part.name)}"`;
      case 'other file':
        return names.file(part.file);
      case 'either':
        return part.form;
    }
  });
}

/** Which kind of content a path is read as. The loader and the editor's guards both ask here. */
import { isMarkdown } from './content-files';

/** Each is a kind's folder, or its file if there is only one. */
export const LOCATIONS = [
  'site.md',
  'messages.md',
  'form-options.md',
  'joining-form.md',
  'training',
  'certifications',
  'classes',
  'news',
  'events',
  'stories',
  'itq-units',
  'projects',
  'policies',
  'pages',
  'languages',
] as const;
export type ContentLocation = (typeof LOCATIONS)[number];

/** The location that a path belongs to, in any letter case. Undefined if it is not read as Markdown. */
export function locationOf(path: string): ContentLocation | undefined {
  const parts = path.normalize('NFC').toLowerCase().split('/');
  const name = parts.at(-1)!;
  const isRead = isMarkdown(name) && !name.endsWith('.md.md') && name !== 'readme.md';
  return isRead && parts.length <= 2 ? LOCATIONS.find((each) => each === parts[0]) : undefined;
}

/** Whether a path is read as a kind that has only one file, such as site.md. */
export function standsAlone(path: string): boolean {
  return isMarkdown(locationOf(path) ?? '');
}

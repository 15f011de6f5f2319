/** A new title keeps the old address, and can be carried to the places that use the old one. */
import type { Mention } from '@/lib/content/resolve/leftovers';
import { WHOLE_FILE, type FieldValues } from '@/server/editor/model/file-form';
import { EditableFile } from './editable-file';

/** The edited file, with its published title among its earlier ones if that has changed. */
export function keepingAddress(edited: EditableFile, published: EditableFile): Buffer {
  const [title] = edited.values('title');
  const [before] = published.values('title');
  const hasAddress =
    'previous_titles' in edited.kind.fields && published.values('draft').length === 0;
  if (!hasAddress || !edited.isForm || !title || !before) return edited.bytes;

  const earlier = edited.values('previous_titles');
  const wasEarlier = published.values('previous_titles').includes(title);
  if (title === before && wasEarlier) return edited.bytes;
  const previous_titles = [...new Set([...earlier, before])].filter((each) => each !== title);
  return edited.with({ previous_titles });
}

function retitled(
  { text, earlier, at, page }: Mention,
  written: (title: string) => string,
): string {
  return at.reduceRight(
    (words, start) =>
      words.slice(0, start) + written(page.fields.title) + words.slice(start + earlier.length),
    text,
  );
}

/** A title's own stars and brackets must not be read as Markdown. */
function inMarkdown(title: string): string {
  return title.replace(/[\\*_[\]<`|~]/g, '\\$&');
}

/** One file with these of its mentions changed to the new title. */
export function withMentionsUpdated(file: EditableFile, mentions: Mention[]): Buffer {
  const lines = file.textFrom(1).split('\n');
  const fieldValues: FieldValues = {};
  // Going from right to left keeps each column true.
  for (const mention of mentions.toSorted((a, b) => (b.column ?? 0) - (a.column ?? 0))) {
    const { field, text, column } = mention;
    if (field) {
      const values = fieldValues[field] ?? file.values(field);
      // In a list, "Mobile" must not be found inside "Mobile Security".
      const isWhole = values.includes(text);
      fieldValues[field] = values.map((value) =>
        isWhole && value !== text ? value : value.replace(text, () => retitled(mention, String)),
      );
      continue;
    }
    // The same words may be elsewhere on the line, in another link or in an address.
    const line = lines[mention.line() - 1] ?? '';
    const start = line.indexOf(text, column);
    if (start < 0) continue;
    lines[mention.line() - 1] =
      line.slice(0, start) + retitled(mention, inMarkdown) + line.slice(start + text.length);
  }
  return new EditableFile(file.path, file.with({ [WHOLE_FILE]: [lines.join('\n')] })).with(
    fieldValues,
  );
}

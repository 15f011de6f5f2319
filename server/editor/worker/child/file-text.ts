/** What a file says to a visitor, and where its links lead, with every escape and reference undone. */
import { visit } from 'unist-util-visit';
import { wordsOf } from '@/lib/content/markdown/nodes';
import type { ContentFile } from '@/lib/content/resolve/content-file';

export interface FileText {
  links: string[];
  text: string;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : [];
}

export function textOfMarkdown({ fields, tree }: ContentFile): FileText {
  const links: string[] = [];
  const lines = stringsIn(fields);
  visit(tree, (node) => {
    if (node.type === 'link') links.push(node.url);
    if (node.type === 'image') lines.push(node.alt ?? '');
    if (node.type === 'link' || node.type === 'image') lines.push(node.title ?? '');
    if (['paragraph', 'heading', 'tableCell', 'code'].includes(node.type))
      lines.push(wordsOf(node));
  });
  return { links, text: lines.join('\n') };
}

/** Throws if the PDF is damaged, or needs a password. */
export async function textOfPdf(bytes: Buffer): Promise<FileText> {
  // This is large, and most changes have no PDF.
  const { extractLinks, extractText, getDocumentProxy } = await import('unpdf');
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const { links } = await extractLinks(pdf);
    const { text: pages } = await extractText(pdf);
    return { links, text: pages.join('\n') };
  } finally {
    await pdf.loadingTask.destroy();
  }
}

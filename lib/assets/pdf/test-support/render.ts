import type { Policy } from '@/lib/model/content';
import { renderDocument } from '../documents';
import { sampleContent, samplePolicy } from './content';
import { readPdf } from './read-pdf';

export function renderPolicy(markdown: string, changes: Partial<Policy> = {}, site = {}) {
  const policy = samplePolicy(markdown, changes);
  return renderDocument(sampleContent({ policies: [policy], site }), policy.file_name);
}

export async function readPolicy(...args: Parameters<typeof renderPolicy>) {
  const pdf = await readPdf(await renderPolicy(...args));
  const tagged = (role: string) =>
    pdf.tags.filter((tag) => tag.role === role).map(({ text }) => text);
  return { ...pdf, tagged };
}

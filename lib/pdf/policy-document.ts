import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import type { Content, Policy } from '@/lib/content/model';
import { checkCharacters } from './fonts';
import type { Document } from './model';

export function policyFile({ file_name }: Policy): string {
  return `content/policies/${file_name}.md`;
}

function noticeFor({ adopted, review_date }: Policy, { messages }: Content): string {
  if (!adopted) {
    const notice = messages['Draft not adopted'].text;
    checkCharacters(notice, 'content/messages.md');
    return notice;
  }
  const review = review_date ? ` Next review: ${review_date.text}.` : '';
  return `Adopted by the trustees on ${adopted.text}.${review}`;
}

export function policyDocument(policy: Policy, content: Content): Document {
  const { title, summary, href, tree } = policy;
  const check = (words: string): void => checkCharacters(words, policyFile(policy));
  [title, summary].forEach(check);
  visit(tree, (node) => {
    // A picture's description is spoken, not drawn, so it may be in any script.
    if ('value' in node) check(toString(node));
    if (node.type === 'footnoteDefinition') check(node.label ?? node.identifier);
  });
  const notice = noticeFor(policy, content);
  return { title, summary, href, tree, site: content.site, notice, draft: !policy.adopted };
}

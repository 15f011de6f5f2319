import type { RootContent } from 'mdast';
import { EMAIL_MESSAGES, MESSAGES, type Content } from '@/lib/model/content';
import { toHtml } from '../markdown/html';
import { wordsOf } from '../markdown/nodes';
import { Body, type Context } from '../resolve/body';
import { filesOf, type Kind } from '../resolve/content-file';
import { UNCONFIRMED } from './entry';

export const SHARED_MESSAGES: Kind = {
  name: 'messages',
  location: 'messages.md',
  label: 'Shared messages and e-mails',
  fields: { unconfirmed: UNCONFIRMED },
  sections: Object.fromEntries(MESSAGES.map((name) => [name, 'text'])),
  promisesReplies: () => 'always',
  // Those added since the first release have defaults, in lib/content/defaults/messages.md.
  outlineRules: () => ({ optional: MESSAGES.slice(MESSAGES.indexOf('Search not working') + 1) }),
};

function asPlainText(body: Body, nodes: RootContent[]): string {
  const blocks = nodes.map((node) =>
    node.type === 'list'
      ? node.children.map(({ children }) => `- ${body.words(children)}`).join('\n')
      : body.words([node]),
  );
  return blocks.filter(Boolean).join('\n\n');
}

export function buildMessages(context: Context): Content['messages'] {
  const body = new Body(filesOf(SHARED_MESSAGES, context.files)[0]!, context);
  // This one is also printed at the top of a policy's PDF.
  body.needPrintable(body.under('Draft not adopted'));
  const entries = MESSAGES.map((name) => {
    body.refuseHeadings(body.under(name));
    if (EMAIL_MESSAGES.some((email) => email === name)) {
      return [name, { html: '', text: asPlainText(body, body.under(name)) }];
    }
    const nodes = body.resolve(body.under(name));
    return [name, { html: toHtml(nodes), text: wordsOf(nodes) }];
  });
  return (body.file.model = Object.fromEntries(entries));
}

import { MESSAGES, type Content } from '@/lib/model/content';
import { toHtml } from '../markdown/html';
import { wordsOf } from '../markdown/nodes';
import { Body, type Context } from '../resolve/body';
import { filesOf, type Kind } from '../resolve/content-file';
import { UNCONFIRMED } from './entry';

export const SHARED_MESSAGES: Kind = {
  name: 'messages',
  location: 'messages.md',
  fields: { unconfirmed: UNCONFIRMED },
  sections: Object.fromEntries(MESSAGES.map((name) => [name, 'text'])),
  promisesReplies: () => true,
  outlineRules: () => ({ optional: ['Other dates', 'No class dates', 'No news'] }),
};

export function buildMessages(context: Context): Content['messages'] {
  const body = new Body(filesOf(SHARED_MESSAGES, context.files)[0]!, context);
  // This one is also printed at the top of a policy's PDF.
  body.needPrintable(body.under('Draft not adopted'));
  const entries = MESSAGES.map((name) => {
    body.refuseHeadings(body.under(name));
    const nodes = body.resolve(body.under(name));
    return [name, { html: toHtml(nodes), text: wordsOf(nodes) }];
  });
  return (body.file.model = Object.fromEntries(entries));
}

import { MESSAGES, type Content } from '@/lib/model/content';
import type { Context } from '../context';
import type { Document } from '../documents';
import { Body } from '../markdown/body';
import { toHtml } from '../markdown/html';
import { wordsOf } from '../markdown/nodes';
import { checkPrintable } from './policies';

export function buildMessages(
  document: Document<'messages'>,
  context: Context,
): Content['messages'] {
  const body = new Body(document, context);
  // This one is also printed at the top of a policy's PDF.
  checkPrintable({ type: 'root', children: body.under('Draft not adopted') }, document.report);
  const entries = MESSAGES.map((name) => {
    body.refuseHeadings(body.under(name));
    const nodes = body.resolve(body.under(name));
    return [name, { html: toHtml(nodes), text: wordsOf(nodes) }];
  });
  return Object.fromEntries(entries) as Content['messages'];
}

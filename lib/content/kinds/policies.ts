import { closeSync, openSync, readSync } from 'node:fs';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Policy } from '@/lib/model/content';
import { FEES_DOCUMENT } from '@/lib/model/fixed-pages';
import { documentHref } from '@/lib/routes/addresses';
import type { Context } from '../context';
import type { Document } from '../documents';
import { findFile } from '../files/find';
import { LIMITS } from '../limits';
import { Body } from '../markdown/body';
import { toHtml } from '../markdown/html';
import { lineOf } from '../markdown/nodes';
import { unprintable } from '../printable';
import { attempt, Mistake, type Report } from '../problems';
import { megabytes, quote } from '../wording';
import { entryOf, shown, sorted } from './entry';

function startsLikePdf(file: string): boolean {
  const start = Buffer.alloc(1024);
  try {
    const handle = openSync(/*turbopackIgnore: true*/ file, 'r');
    readSync(handle, start);
    closeSync(handle);
  } catch {
    return false;
  }
  return start.includes('%PDF-');
}

function findUpload({ fields, source }: Document<'policy'>, { pdfs }: Context): string {
  const notPdf = `${quote(fields.upload)} is not a PDF. Open it and choose "Save as PDF".`;
  if (/\.(?!pdf$)[a-z]{2,4}$/i.test(fields.upload)) throw new Mistake(notPdf);
  const { absolute, size } = findFile(fields.upload, source, pdfs);
  if (size > LIMITS.uploadBytes) {
    const sizes = `is ${megabytes(size)}, and the limit is ${megabytes(LIMITS.uploadBytes)}`;
    throw new Mistake(`${quote(fields.upload)} ${sizes}. Save a smaller copy.`);
  }
  if (!startsLikePdf(absolute)) throw new Mistake(notPdf);
  return absolute;
}

/** Reports each line of a body that a PDF could not print. */
export function checkPrintable(tree: Root, report: Report): void {
  visit(tree, (node) => {
    if (!('value' in node)) return;
    const first = lineOf(node) + (node.type === 'code' ? 1 : 0);
    for (const [index, line] of node.value.split('\n').entries()) {
      const fault = unprintable(line);
      if (fault) report(first + index, fault);
    }
  });
}

function policyOf(document: Document<'policy'>, context: Context): Policy {
  const { name, fields, report } = document;
  const body = new Body(document, context);
  if (name === FEES_DOCUMENT) report(1, 'The fees list has this file name. Rename this file.');

  let upload: string | undefined;
  if (fields.upload) {
    upload = attempt(
      () => findUpload(document, context),
      (message) => report(document.lineOf('upload'), `upload: ${message}`),
    );
  } else {
    body.needText();
    checkPrintable(document.tree, report);
  }

  const children = body.resolve(document.tree.children);
  return {
    ...entryOf(document),
    adopted: fields.adopted,
    review_date: fields.review_date,
    file: documentHref(name),
    upload,
    body: toHtml(children),
    contents: body.contents(),
    tree: { type: 'root', children },
  };
}

export function buildPolicies(documents: Document<'policy'>[], context: Context): Policy[] {
  return shown(sorted(documents), (document) => policyOf(document, context));
}

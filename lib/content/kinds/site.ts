import type { PhrasingContent, RootContent } from 'mdast';
import type { Site } from '@/lib/model/content';
import type { Html } from '@/lib/model/html';
import type { Context } from '../context';
import type { Document } from '../documents';
import { phoneHref } from '../fields/contact';
import { Body } from '../markdown/body';
import { lineOf } from '../markdown/nodes';
import { parseMarkdown } from '../markdown/parse';

type SiteDocument = Document<'site'>;
type Details = Omit<Site, 'notice' | 'partners'>;

/** The part of site.md that other files can quote, so it is read before any of them. */
export function detailsOf({ fields }: SiteDocument, retention_days: number): Details {
  return {
    name: fields.name,
    url: fields.url,
    charity_number: fields.charity_number,
    phone: fields.phone,
    phone_href: phoneHref(fields.phone) ?? '',
    email: fields.email,
    other_emails: fields.other_emails,
    address: fields.address,
    opening_hours: fields.opening_hours || undefined,
    accreditation: fields.accreditation,
    donate_link: fields.donate_link || undefined,
    retention_days,
  };
}

function noticeOf(document: SiteDocument, body: Body): Html | undefined {
  const { fields, report } = document;
  if (!fields.notice) return undefined;
  // It is one line, so "1. " or "- " at its start is not the start of a list.
  const line = fields.notice.replace(/^(\d+(?=[.)]\s)|(?=[-+*#>]+(\s|$)))/, '$1\\');
  const tree = parseMarkdown('\n'.repeat(document.lineOf('notice') - 1) + line, report);
  return body.inlineHtml(tree?.children ?? []) || undefined;
}

function partnersOf(document: SiteDocument, body: Body): Site['partners'] {
  function logosIn(node: RootContent | PhrasingContent, href?: string): Site['partners'] {
    if (node.type === 'image') return [{ logo: node.data!.picture!, href }];
    if (node.type === 'link') return node.children.flatMap((child) => logosIn(child, node.url));
    return 'children' in node ? node.children.flatMap((child) => logosIn(child)) : [];
  }
  function checkOnlyLogos(node: RootContent): void {
    if ('children' in node) return node.children.forEach(checkOnlyLogos);
    if (!('value' in node) || node.value.trim() === '') return;
    const advice = "Write each like this: - [![The partner's name](logo.png)](https://example.org)";
    document.report(lineOf(node), `Only logos are shown under "Partners". ${advice}`);
  }
  const nodes = body.under('Partners');
  nodes.forEach(checkOnlyLogos);
  return body.resolve(nodes).flatMap((node) => logosIn(node));
}

export function buildSite(document: SiteDocument, details: Details, context: Context): Site {
  const body = new Body(document, context);
  return { ...details, notice: noticeOf(document, body), partners: partnersOf(document, body) };
}

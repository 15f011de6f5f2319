/** `{{phone}}` and the like, which keep the charity's details in one file. */
import type { PhrasingContent, Text } from 'mdast';
import type { Site } from '@/lib/model/content';
import { listed, looseKey, quote, suggest, type ReportProblem } from '../problems';
import { lineAt } from './nodes';

export const PLACEHOLDERS = [
  'name',
  'phone',
  'email',
  'address',
  'charity_number',
  'url',
  'retention_period',
] as const;

export type Placeholders = Record<(typeof PLACEHOLDERS)[number], { text: string; href?: string }>;

/** Also matches one with a bracket missing, which would otherwise be published as typed. */
const PLACEHOLDER = new RegExp(
  `\\{\\{[^{}\\n]{0,40}\\}\\}|\\{\\{\\w*\\}?|\\{(?:${PLACEHOLDERS.join('|')})\\}\\}?`,
  'gi',
);

/** 730 days as "2 years". A period is never rounded, since the privacy notice states it. */
function periodInWords(days: number): string {
  const [count, unit] = days % 365 === 0 ? [days / 365, 'year'] : [days, 'day'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

export function placeholdersFor(site: Omit<Site, 'partners'>): Placeholders {
  return {
    name: { text: site.name },
    phone: { text: site.phone, href: site.phone_href },
    email: { text: site.email, href: `mailto:${site.email}` },
    address: { text: site.address.join(', ') },
    charity_number: { text: site.charity_number },
    url: { text: site.url },
    retention_period: { text: periodInWords(site.retention_days) },
  };
}

/** The text in pieces, with each placeholder filled, and linked if `linked` allows it. */
export function fillPlaceholders(
  node: Text,
  placeholders: Placeholders,
  linked: boolean,
  report: ReportProblem,
): PhrasingContent[] {
  const pieces: PhrasingContent[] = [];
  let pending = '';
  let from = 0;
  const flush = (): void => {
    if (pending) pieces.push({ type: 'text', value: pending });
    pending = '';
  };

  for (const { 0: typed, index } of node.value.matchAll(PLACEHOLDER)) {
    const name = PLACEHOLDERS.find((known) => looseKey(known) === looseKey(typed));
    if (!name || !/^\{\{.*\}\}$/.test(typed)) {
      const names = PLACEHOLDERS.map((known) => `{{${known}}}`);
      const advice = suggest(typed, names, `Use ${listed(names)}.`);
      report(lineAt(node, index), `${quote(typed)} is not a placeholder. ${advice}`);
      continue;
    }
    const { text, href } = placeholders[name];
    pending += node.value.slice(from, index);
    from = index + typed.length;
    if (href && linked) {
      flush();
      pieces.push({ type: 'link', url: href, children: [{ type: 'text', value: text }] });
    } else pending += text;
  }
  pending += node.value.slice(from);
  flush();
  return pieces;
}

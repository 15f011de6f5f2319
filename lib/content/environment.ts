/** The two settings that content depends on. The real environment wins over `.env`. */
import { setting } from '@/lib/settings/environment';
import type { Problem } from './problems';
import { quote } from './wording';

const DEFAULT_RETENTION_DAYS = 730;

export function retentionDays(problems: Problem[]): number {
  const typed = setting('RETENTION_DAYS');
  if (typed === undefined) return DEFAULT_RETENTION_DAYS;
  if (/^\d{1,6}$/.test(typed) && Number(typed) > 0) return Number(typed);
  const message = `RETENTION_DAYS is ${quote(typed)}. Give a whole number of days, such as 730.`;
  problems.push({ file: '.env', line: 1, message });
  return DEFAULT_RETENTION_DAYS;
}

/** The two settings that content depends on. The real environment wins over `.env`. */
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import type { Problem } from './problems';
import { quote } from './wording';

const DEFAULT_RETENTION_DAYS = 730;

function setting(name: string): string | undefined {
  const file = path.join(/*turbopackIgnore: true*/ process.cwd(), '.env');
  const text = existsSync(/*turbopackIgnore: true*/ file)
    ? readFileSync(/*turbopackIgnore: true*/ file, 'utf8')
    : '';
  const saved = parseEnv(text.replace(/^\uFEFF/, '')) as Record<string, string | undefined>;
  return (process.env[name] ?? saved[name])?.trim() || undefined;
}

export function contentDirectory(): string {
  return path.resolve(/*turbopackIgnore: true*/ setting('CONTENT_DIR') ?? 'content');
}

export function retentionDays(problems: Problem[]): number {
  const typed = setting('RETENTION_DAYS');
  if (typed === undefined) return DEFAULT_RETENTION_DAYS;
  if (/^\d{1,6}$/.test(typed) && Number(typed) > 0) return Number(typed);
  const message = `RETENTION_DAYS is ${quote(typed)}. Give a whole number of days, such as 730.`;
  problems.push({ file: '.env', line: 1, message });
  return DEFAULT_RETENTION_DAYS;
}

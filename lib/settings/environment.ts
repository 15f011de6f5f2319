import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'dotenv';

export type Environment = Record<string, string | undefined>;

/** The real environment, over whatever `.env` in the current folder says. */
export function environment(): Environment {
  const file = path.join(/*turbopackIgnore: true*/ process.cwd(), '.env');
  const text = existsSync(/*turbopackIgnore: true*/ file)
    ? readFileSync(/*turbopackIgnore: true*/ file, 'utf8')
    : '';
  // Node 20's own `parseEnv` drops the setting that follows a line of spaces.
  return { ...parse(text), ...process.env };
}

/** An empty value means not set. */
export function setting(name: string): string | undefined {
  return environment()[name]?.trim() || undefined;
}

export function contentDirectory(): string {
  return path.resolve(/*turbopackIgnore: true*/ setting('CONTENT_DIR') ?? 'content');
}

/** Puts `.env` into this process and its children. */
export function applyEnvironment(): void {
  Object.assign(process.env, environment(), { NEXT_TELEMETRY_DISABLED: '1' });
}

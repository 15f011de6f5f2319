import { environment } from '@/lib/settings/environment';

/** Puts `.env` into this process and its children, as the server reads it. */
export function applyEnvironment(): void {
  Object.assign(process.env, environment(), { NEXT_TELEMETRY_DISABLED: '1' });
}

export function outDir(): string {
  return process.env.OUT_DIR?.trim() || 'out';
}

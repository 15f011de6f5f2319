import { createHash } from 'node:crypto';

/** A page posts this back with its button, so that only what the person was shown is acted on. */
export function checksumOf(shown: unknown): string {
  return createHash('sha256').update(JSON.stringify(shown)).digest('hex');
}

/** What every part of the editor knows about a content file. */
import { locationOf } from '@/lib/model/locations';

/** The SHA-256 of a file's bytes, or null where there is no file. */
export type Version = string | null;

/** site.md says where money and forms go, so only the office role may change it. */
export function isOfficeOnly(path: string): boolean {
  return locationOf(path) === 'site.md';
}

/** Which staff may change which files. */
import { ContentFolder, OutsideContent } from '@/server/editor/files/content-folder';
import { namesOf } from '@/server/editor/files/names';
import { isOfficeOnly } from '@/server/editor/model/files';
import { OfficeError, type OfficeRequest } from '@/server/office/shell/route';

export const OFFICE_ONLY =
  'The charity’s details say where money and forms go, so only someone with the office role can change them.';

function leadsToOfficeOnly(folder: ContentFolder, path: string): boolean {
  try {
    return namesOf(folder, path).some(isOfficeOnly);
  } catch (error) {
    if (!(error instanceof OutsideContent)) throw error;
    // Nothing can be written through a link that leads out, but its change can still be discarded.
    return isOfficeOnly(path);
  }
}

export function mayChange({ person, settings }: OfficeRequest, paths: string[]): boolean {
  const folder = new ContentFolder(settings.contentDir);
  return person.role === 'office' || !paths.some((path) => leadsToOfficeOnly(folder, path));
}

export function checkMayChange(request: OfficeRequest, paths: string[]): void {
  if (!mayChange(request, paths))
    throw new OfficeError(403, 'This is for the office only', OFFICE_ONLY);
}

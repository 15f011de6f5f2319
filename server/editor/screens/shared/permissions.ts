/** Which staff may change which files. */
import { isOfficeOnly } from '@/server/editor/model/files';
import { OfficeError, type OfficeRequest } from '@/server/office/shell/route';

export const OFFICE_ONLY =
  'site.md says where money and forms go, so only someone with the office role can change it.';

export function mayChange({ person }: OfficeRequest, paths: string[]): boolean {
  return person.role === 'office' || !paths.some(isOfficeOnly);
}

export function checkMayChange(request: OfficeRequest, paths: string[]): void {
  if (!mayChange(request, paths))
    throw new OfficeError(403, 'This is for the office only', OFFICE_ONLY);
}

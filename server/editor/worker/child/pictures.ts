/** The content's pictures: what uses each, and how it looks. */
import { convertPicture } from '@/lib/assets/pictures/convert';
import { Mistake } from '@/lib/content/problems';
import type { ContentFile } from '@/lib/content/resolve/content-file';
import { illustrationName } from '@/lib/content/resolve/pictures';
import { groupBy } from '@/lib/model/entries';
import type { ListedPicture } from '@/server/editor/model/pictures';
import type { Overlay } from '../requests';
import { titleOf } from './names';
import { ContentSnapshot, pathOf } from './snapshot';

const THUMBNAIL = { width: 480, height: 320, fit: 'inside' } as const;

function usersOf(path: string, snapshot: ContentSnapshot): ContentFile[] | undefined {
  const users = [...(snapshot.examined.context?.pictures.users ?? [])];
  const [, files] = users.find(([file]) => file.path === path) ?? [];
  return files && [...files];
}

export async function pictures(overlay: Overlay): Promise<ListedPicture[]> {
  const [live, next] = [await ContentSnapshot.of({}), await ContentSnapshot.of(overlay)];
  const library = live.examined.context?.pictures;
  if (!library) throw new Mistake('Mend the website’s mistakes first. Its To do list has them.');
  return library.files.flatMap((file) => {
    const drawing = illustrationName(file.path);
    // A drawing that a photo has replaced is kept, and is listed as that photo.
    if (drawing && library.illustrations.get(drawing) !== file) return [];
    const found = [next, live].map((snapshot) => usersOf(file.path, snapshot));
    const users = groupBy(
      found.flatMap((files) => files ?? []),
      pathOf,
    );
    return {
      path: pathOf({ source: file }),
      usedBy: users.map(([path, [user]]) => ({ path, title: titleOf(user!) })),
      isUsed: found.some(Boolean),
      drawing,
    };
  });
}

export async function thumbnail(file: string): Promise<Buffer> {
  return convertPicture(file, (picture) => picture.resize(THUMBNAIL).webp()).catch(() => {
    throw new Mistake('This picture cannot be opened.');
  });
}

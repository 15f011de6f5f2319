/** The content's pictures, as the Pictures screen shows them. */

export interface ListedPicture {
  path: string;
  /** The pages that name it. */
  usedBy: { path: string; title: string }[];
  /** A drawing may be in use though no page names it, since the layouts choose some. */
  isUsed: boolean;
  /** This is set for a shared drawing, or a photo that has taken the place of one. */
  drawing?: string;
}

/** The change that replaces a drawing is kept under this path, whichever files it has. */
export function drawingPath(name: string): string {
  return `illustrations/${name}`;
}

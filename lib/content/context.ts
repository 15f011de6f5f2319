import type { Directory } from './directory';
import type { ContentFile } from './files/scan';
import type { Placeholders } from './markdown/placeholders';
import type { PictureLibrary } from './pictures/library';
import type { Problem } from './problems';

/** What one file may need to know about the others. */
export interface Context {
  directory: Directory;
  pictures: PictureLibrary;
  placeholders: Placeholders;
  pdfs: ContentFile[];
  /** As `Day.iso`. */
  today: string;
  /** Worth telling the editor, but no reason to stop. */
  notes: Problem[];
}

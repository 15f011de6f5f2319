/** Turns the names that editors give into pictures, and keeps a list of the files to publish. */
import { mediaType, RECIPE } from '@/lib/assets/pictures/render';
import type { Picture, PictureFile } from '@/lib/model/entries';
import { Mistake, quote, quoteUpload } from '../problems';
import { findFile, type DiskFile } from '../read/files';
import type { Inspection, PictureFacts } from '../read/pictures';
import { either, say, type Wording } from '../wording';
import type { ContentFile } from './content-file';

const ILLUSTRATION = /^illustrations\/([^/]+)\.\w+$/i;
/** What a phone, or GitHub's editor, offers in place of a description. */
const NOT_A_DESCRIPTION = /^(image|picture|photo|alt text|(img|dsc|pxl)[\d_ -]+|.*\.(jpe?g|png))$/i;
/** WebP holds no more than 16,383 pixels each way, and no page needs so many. */
const TALLEST = 4000;

/** Stands in for one that is missing, so that the rest can still be checked. */
export const NO_PICTURE = { src: '', alt: '', width: 0, height: 0, sources: [], original: '' };

export function illustrationName(file: string): string | undefined {
  return ILLUSTRATION.exec(file)?.[1]?.toLowerCase().replaceAll(' ', '-');
}

/** A file's title is public already. Its name is not, and may be from an earlier title. */
function publicName({ fields, kind }: ContentFile): string {
  return (fields.title as string | undefined) || kind.name;
}

function widthsFor({ width, height }: PictureFacts): number[] {
  const widest = Math.max(1, Math.min(width, Math.floor((TALLEST * width) / height)));
  return [...new Set(RECIPE.widths.map((step) => Math.min(step, widest)))];
}

export class PictureLibrary {
  readonly published: Record<string, PictureFile> = {};
  /** For each picture that is in use, the files that name it. The layouts use some that none names. */
  readonly users = new Map<DiskFile, Set<ContentFile>>();
  readonly files: DiskFile[];
  readonly illustrations = new Map<string, DiskFile>();

  constructor(private readonly inspections: Map<DiskFile, Inspection>) {
    this.files = [...inspections.keys()];
    for (const file of this.files) {
      const name = illustrationName(file.path);
      // A photograph takes the place of the drawing with the same name.
      if (name && !(this.illustrations.has(name) && /\.svg$/i.test(file.path))) {
        this.illustrations.set(name, file);
      }
    }
  }

  /** `where` tells the editor where its description goes. */
  named(typed: string, alt: string, from: ContentFile, where: Wording): Picture {
    if (/^(https?:|data:|file:|[a-z]:[\\/]|\/\/)/i.test(typed)) {
      const advice = either({
        textEditor: 'Put a copy in content/pictures, and give just its file name.',
        form: 'Upload a copy, and use that.',
      });
      throw new Mistake(say`The picture ${quote(typed)} is not in the content folder. ${advice}`);
    }
    const file =
      this.illustrations.get(illustrationName(typed) ?? '') ??
      findFile(typed, from.source, this.files);
    // A photo's own file name may be a learner's, so only the site's shared drawings keep theirs.
    const name = (/\.svg$/i.test(file.path) && illustrationName(file.path)) || publicName(from);
    this.usersOf(file).add(from);
    const picture = this.describe(file, name, alt, !from.hidden);
    if (alt !== '' && !NOT_A_DESCRIPTION.test(alt)) return picture;
    const advice = say`Say what it shows ${where}, for people who cannot see it.`;
    throw new Mistake(say`The picture ${quoteUpload(typed)} needs a description. ${advice}`);
  }

  /** A picture in content/illustrations, by its name without the ending. */
  illustration(name: string, publish = true): Picture | undefined {
    const file = this.illustrations.get(name.replaceAll(' ', '-'));
    if (file) this.usersOf(file);
    return file && this.describe(file, name, '', publish);
  }

  private usersOf(file: DiskFile): Set<ContentFile> {
    if (!this.users.has(file)) this.users.set(file, new Set());
    return this.users.get(file)!;
  }

  private describe(file: DiskFile, name: string, alt: string, publish: boolean): Picture {
    const facts = this.inspections.get(file)!;
    if ('fault' in facts)
      throw new Mistake(say`The picture ${quoteUpload(file.path)} ${facts.fault}`);

    const original = file.absolute;
    const words = name.toLowerCase().match(/[a-z\d]+/g) ?? ['picture'];
    const stem = `${words.join('-').slice(0, 40)}-${facts.hash}`;
    const address = (format: PictureFile['format'], width: number): string => {
      const copy = format === 'svg' ? `${stem}.svg` : `${stem}-${width}.${format}`;
      if (publish) this.published[copy] = { original, hash: facts.hash, format, width };
      return `/pictures/${copy}`;
    };
    if (facts.drawing) {
      const { width, height } = facts;
      return { src: address('svg', width), alt, width, height, sources: [], original };
    }

    const widths = widthsFor(facts);
    const width = widths.at(-1)!;
    const height = Math.max(1, Math.round((facts.height * width) / facts.width));
    const sources = (['avif', 'webp'] as const).map((format) => ({
      type: mediaType(format),
      srcset: widths.map((step) => `${address(format, step)} ${step}w`).join(', '),
    }));
    const src = address(facts.transparent ? 'png' : 'jpeg', widths[1] ?? width);
    return { src, alt, width, height, sources, original };
  }
}

import { resolve } from 'node:path';
import { emptyCache, trimCache } from '@/lib/assets/cache';
import { withDocumentSizes } from '@/lib/assets/pdf/documents';
import { SAMPLE_DOMAIN } from '@/lib/content/kinds/site';
import { buildDate, readContent } from '@/lib/content/load';
import { ContentError, type Problem } from '@/lib/content/problems';
import type { ContentFile } from '@/lib/content/resolve/content-file';
import { heavyPageWarnings } from './finish/page-weight';
import { codeFingerprint, EXPORT, exportPages, invalidateCompiled } from './next';

export type BuildPhase = 'checking' | 'rendering' | 'finishing';

export interface BuiltSite {
  /** The finished site. It stays until the next build starts. */
  folder: string;
  /** What the check noted, and the files that those notes are about. */
  notes: Problem[];
  files: ContentFile[];
  /** These are about the finished pages. */
  warnings: string[];
}

/** This is taken as the code loads, since a build may then wait a while for the build lock. */
const CODE = codeFingerprint();

async function makeSite(
  contentFolder: string,
  onPhase?: (phase: BuildPhase) => void,
): Promise<BuiltSite> {
  onPhase?.('checking');
  const started = Date.now();
  Object.assign(process.env, { BUILD_DATE: buildDate(), CODE_FINGERPRINT: CODE });
  const { content, context, problems, notes } = await readContent(contentFolder);
  if (!content) throw new ContentError(problems);

  onPhase?.('rendering');
  const rendering = exportPages(await withDocumentSizes(content), CODE);
  // This process has only to wait for Next, so it loads the next step meanwhile.
  const [{ finishExport }] = await Promise.all([import('./finish/finish-export'), rendering]);

  onPhase?.('finishing');
  await finishExport(EXPORT, content);
  trimCache(started);
  const warnings = heavyPageWarnings(EXPORT, content);
  if (SAMPLE_DOMAIN.test(content.site.url)) {
    warnings.push(
      `The charity's web address is still the sample, ${content.site.url}. Search engines will be given the wrong address.`,
    );
  }
  return { folder: resolve(EXPORT), notes, files: context!.files, warnings };
}

/**
 * Makes the site from a content folder, and leaves out/ alone. Mistakes throw a `ContentError`.
 * Builds share their working folders, so the caller must hold the build lock.
 */
export async function buildSite(
  contentFolder: string,
  onPhase?: (phase: BuildPhase) => void,
): Promise<BuiltSite> {
  try {
    return await makeSite(contentFolder, onPhase);
  } finally {
    // After an edit or an upgrade meanwhile, there is no telling which code made what was kept.
    if (codeFingerprint() !== CODE) {
      invalidateCompiled();
      emptyCache();
    }
  }
}

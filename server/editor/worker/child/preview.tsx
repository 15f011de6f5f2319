/** Renders the real page of a file with the site's own components, and no Next. */
import { JoiningQuestions } from '@/components/forms/JoiningQuestions';
import { pageLanguage } from '@/components/layout/language';
import '@/app/tokens.css';
import '@/app/globals.css';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import { PlaceBody } from '@/components/pages/PlaceBody';
import { documentBytes } from '@/lib/assets/pdf/documents';
import { mediaType, renderPicture } from '@/lib/assets/pictures/render';
import { withinTimeLimit } from '@/lib/content/failures';
import { JOINING_FORM } from '@/lib/content/kinds/joining-form';
import type { ContentFile } from '@/lib/content/resolve/content-file';
import { hrefOf } from '@/lib/content/resolve/directory';
import { wordsFor } from '@/lib/forms/words';
import type { Content } from '@/lib/model/content';
import { escapeHtml, type Link } from '@/lib/model/entries';
import { PAGE_WORDS } from '@/lib/model/learner-words';
import { languageOf, listPlaces, type Place } from '@/lib/model/places';
import type { Preview } from '@/server/editor/model/checks';
import type { ContentSnapshot } from './snapshot';

const FONT = 'node_modules/@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2';
const OWN_PICTURE = /(?<=<img [^>]*)src="\/pictures\/([^"]+)"/g;
const WOULD_FETCH = /<(source|link) [^>]*>|<script.*?<\/script>/gs;

/** The address of a file's own page, or else of the part of another page that it makes. */
export function hrefOfFile(file: ContentFile, { examined }: ContentSnapshot): string {
  const { href, course, id } = (file.model ?? {}) as { href?: string; course?: Link; id?: string };
  const host = examined.context?.directory.pages.find((page) => file.kind.isShownOn?.(page));
  return href ?? course?.href ?? (host ? `${hrefOf(host)}#${id}` : (file.kind.shownAt ?? '/'));
}

/** Making a PDF takes longer than a keystroke allows, so its size is worked out once a visit. */
export const pdfSizes = new Map<string, Record<string, number>>();

async function sizesOn(place: Place, content: Content): Promise<Record<string, number>> {
  const key = [place.kind, place.entry.file_name, content.policies.length].join();
  if (!pdfSizes.has(key)) pdfSizes.set(key, await documentBytes(content, place));
  return pdfSizes.get(key)!;
}

async function asData(name: string, { pictureFiles }: Content): Promise<string> {
  const file = pictureFiles[name]!;
  const format = file.format === 'svg' ? 'svg' : 'webp';
  const bytes = await renderPicture({ ...file, format });
  return `data:${mediaType(format)};base64,${bytes.toString('base64')}`;
}

/** It is on no public page, so it is shown alone. */
function previewOfJoiningForm({ joiningForm }: Content): Preview {
  const html = renderToStaticMarkup(
    <main className="page-width flow">
      <h1>{PAGE_WORDS.joining_heading}</h1>
      <div className="form-panel">
        <JoiningQuestions
          questions={joiningForm}
          words={wordsFor('application')}
          consent={PAGE_WORDS.consent}
        />
      </div>
    </main>,
  );
  return { html, pictures: {}, writing: pageLanguage() };
}

export async function previewOf(
  path: string,
  snapshot: ContentSnapshot,
  held: string[],
): Promise<Preview | undefined> {
  const { content, problems } = snapshot.examined;
  const file = snapshot.file(path);
  if (!content || !file?.readable) return undefined;
  if (file.kind === JOINING_FORM) return previewOfJoiningForm(content);
  const [href, anchor] = hrefOfFile(file, snapshot).split('#');
  const place = listPlaces(content).find((each) => each.href === href);
  if (!place) return undefined;
  try {
    const page = (
      <PlaceBody content={content} place={place} documentBytes={await sizesOn(place, content)} />
    );
    const pictures: Preview['pictures'] = {};
    const html = withinTimeLimit(() => renderToStaticMarkup(page)).replace(WOULD_FETCH, '');
    for (const [, name = ''] of html.matchAll(OWN_PICTURE)) {
      if (!held.includes(name)) pictures[name] ??= await asData(name, content);
    }
    return {
      html: html.replace(OWN_PICTURE, 'data-picture="$1"'),
      pictures,
      anchor,
      writing: pageLanguage(languageOf(place)),
    };
  } catch (error) {
    // The components trust the model, which is whole only when there are no problems.
    if (problems.length === 0) throw error;
    return undefined;
  }
}

/** The frame's document, and a policy that lets it run `script` and reach nothing of the office's. */
export function framePage(
  preview: Preview | undefined,
  styles: string,
  script: string,
): { html: string; policy: string } {
  const font = `url(data:font/woff2;base64,${readFileSync(FONT).toString('base64')})`;
  const { lang, dir = 'ltr' } = preview?.writing ?? pageLanguage();
  const body =
    preview?.html.replace(
      /data-picture="([^"]+)"/g,
      (mark, name: string) => `${mark} src="${preview.pictures[name]}"`,
    ) ??
    '<main class="page-width"><p>The page will appear here once its mistakes are mended.</p></main>';
  const html = `<!DOCTYPE html><html lang="${lang}" dir="${dir}" data-scripted data-anchor="${escapeHtml(preview?.anchor ?? '')}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>Preview</title>
<style>@font-face{font-family:figtree;src:${font};font-weight:300 900}html:lang(en){font-family:figtree,system-ui,sans-serif}${styles}</style>
<script>${script}</script></head><body>${body}</body></html>`;
  const hash = createHash('sha256').update(script).digest('base64');
  const policy =
    `default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; img-src 'self' data:; ` +
    "font-src data:; form-action 'none'; frame-ancestors 'self'; base-uri 'none'; sandbox allow-scripts";
  return { html, policy };
}

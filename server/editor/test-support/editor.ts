/** The office's editor on a small, real content folder. Only the build is a stand-in. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { course, folderWith, page, type Files } from '@/lib/content/test-support/folder';
import { signIn } from '@/server/test-support/office';
import { editHref } from '../model/hrefs';
import { UPLOAD_PIECE } from '../model/uploads';
import { ended, quickWebsite, startQuickSite } from './publishing';

export const MOBILE = 'training/mobile.md';
export const MOBILE_TEXT = course({ title: 'Mobile', fee: '£10', deposit: '£5' });

type Browser = Awaited<ReturnType<typeof signIn>>;

/** What a page says, without its tags. */
export function wordsIn(html: string) {
  const entities = { quot: '"', amp: '&', lt: '<', gt: '>', '#x27': "'" };
  const words = html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
  return words.replace(/&(\w+|#x27);/g, (_whole, name) => entities[name]);
}

/** A file's screen, as its script would use it. */
async function openScreen(browser: Browser, path: string) {
  const { html } = await browser.get(editHref(path));
  const hidden = html.matchAll(/name="(_screen|_opened|_seen|_published)" value="([^"]*)"/g);
  const state = Object.fromEntries([...hidden].map(([, name, value]) => [name, value]));
  let [typed, count] = [{}, 0];
  return {
    html,
    async type(answers: Record<string, string>, more = {}) {
      typed = { ...typed, ...answers };
      const fields = { ...state, ...typed, _count: String(++count), ...more };
      const sent = await browser.post(editHref(path, 'typed'), fields, {
        accept: 'application/json',
      });
      const saved = JSON.parse(sent.html);
      state._seen = saved.version ?? state._seen;
      return saved;
    },
    press: (action: string, more = {}) =>
      browser.submit(editHref(path), { ...state, ...typed, _do: action, ...more }),
  };
}

export async function startEditor(files: Files = {}, quick = quickWebsite(), isRestart = false) {
  if (!isRestart) {
    const about = page('See [Mobile](/training/mobile), our Mobile course.', { title: 'More' });
    quick.env.CONTENT_DIR = folderWith({ [MOBILE]: MOBILE_TEXT, 'pages/more.md': about, ...files });
  }
  const site = await startQuickSite({}, quick);
  const { changes, publisher } = site.editor;

  async function as(name: string, role: 'office' | 'editor' = 'office') {
    const browser = await signIn(site, name, role);
    async function upload(path: string, name: string, bytes: Buffer, wanted = 'picture') {
      for (let [from, id] = [0, '']; ; from += UPLOAD_PIECE) {
        const query = new URLSearchParams({
          id,
          name,
          wanted,
          from: `${from}`,
          size: `${bytes.length}`,
        });
        const response = await fetch(`${site.url}${editHref(path, 'upload')}?${query}`, {
          method: 'POST',
          headers: {
            cookie: browser.cookie,
            accept: 'application/json',
            'content-type': 'application/octet-stream',
          },
          body: new Uint8Array(bytes.subarray(from, from + UPLOAD_PIECE)),
        });
        const answer = await response.json();
        if (!answer.id) return { status: response.status, ...answer };
        id = answer.id;
      }
    }
    return Object.assign(browser, { upload, open: (path: string) => openScreen(browser, path) });
  }

  return {
    ...site,
    quick,
    as,
    jo: await as(isRestart ? 'Jo Again' : 'Jo Example'),
    onDisk: (path: string) => readFileSync(join(quick.env.CONTENT_DIR, path), 'utf8'),
    /** The unpublished text of a file, in its own change or in another's. */
    waiting: (path: string, within = path) =>
      changes.bytes(changes.get(within)?.files[path]?.next ?? null)?.toString(),
    published: async () => (await ended(publisher.recent()[0])).stage,
  };
}

/** Sends a chosen file in pieces, with its progress, and then chooses it in its list. */
import { LARGEST_UPLOAD } from '@/lib/model/content-files';
import { editHref } from '../model/hrefs';
import { tooLargeToUpload, UPLOAD_PIECE } from '../model/uploads';
import { byId, fetchJson, RequestRejected, SignedOut } from './dom';

const TRIES = 4;

async function sendPiece(href: string, piece: Blob): Promise<{ id?: string; path?: string }> {
  for (let tries = 1; ; tries++) {
    try {
      return await fetchJson(href, piece);
    } catch (error) {
      if (error instanceof RequestRejected || error instanceof SignedOut) throw error;
      if (tries === TRIES)
        throw new Error('The upload did not get through. Check your signal, and choose it again.');
      await new Promise((resolve) => setTimeout(resolve, tries * 1000));
    }
  }
}

/** Gives the upload's path in the content folder. */
async function send(
  file: File,
  href: string,
  wanted: string,
  bar: HTMLProgressElement,
): Promise<string> {
  if (file.size > LARGEST_UPLOAD) throw new Error(tooLargeToUpload(file.name));
  for (let [from, id] = [0, '']; ; from += UPLOAD_PIECE) {
    Object.assign(bar, { max: file.size || 1, value: from, hidden: false });
    const query = new URLSearchParams({
      id,
      wanted,
      name: file.name,
      size: String(file.size),
      from: String(from),
    });
    const result = await sendPiece(
      `${href}?${query}`,
      file.slice(from, from + UPLOAD_PIECE, 'application/octet-stream'),
    );
    if (result.path) return result.path;
    id = result.id!;
  }
}

/** Gives a way to wait for the uploads that are under way, which says whether they all arrived. */
export function enableUploads(path: string): () => Promise<boolean> {
  const underWay = new Set<Promise<boolean>>();
  for (const box of document.querySelectorAll<HTMLElement>('.upload')) {
    const input = box.querySelector('input')!;
    const bar = box.querySelector('progress')!;
    const state = box.querySelector('p')!;
    const say = (textContent: string, className = 'quiet'): void =>
      void Object.assign(state, { textContent, className });

    async function upload(file: File): Promise<boolean> {
      say(`Uploading ${file.name}…`);
      try {
        const stored = await send(file, editHref(path, 'upload'), box.dataset.wanted!, bar);
        const list = byId<HTMLSelectElement>(box.dataset.into!);
        if (![...list.options].some(({ value }) => value === stored))
          list.add(new Option(stored, stored), 1);
        list.value = stored;
        list.dispatchEvent(new Event('input', { bubbles: true }));
        say(`${file.name} is uploaded.`);
        return true;
      } catch (error) {
        say((error as Error).message, 'error');
        return false;
      } finally {
        bar.hidden = true;
        input.value = '';
      }
    }
    input.addEventListener('change', () => {
      const [file] = input.files ?? [];
      if (!file) return;
      const sending: Promise<boolean> = upload(file).finally(() => underWay.delete(sending));
      underWay.add(sending);
    });
  }
  return async () => (await Promise.all(underWay)).every(Boolean);
}

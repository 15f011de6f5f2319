/** Saves to the server as someone types, and keeps a copy in localStorage until each save arrives. */
import { editHref } from '../model/hrefs';
import type { AutosaveResponse } from '../model/responses';
import type { ScreenData } from '../screens/FileScreen';
import { fetchJson } from './dom';

/** The pause is short enough that the check and the preview seem to follow the typing. */
const PAUSE_MS = 25;
const RETRY_MS = 5000;

interface Listeners {
  /** The pictures that the preview already holds, or undefined if none is showing. */
  heldPictures(): string[] | undefined;
  /** `isLatest` is false if more has been typed since. */
  saved(saved: AutosaveResponse, how: { isLatest: boolean; wantedPreview: boolean }): void;
  failed(error: Error): void;
}

/** A private window may refuse to store anything. */
function withLocalStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

export class Autosave {
  private readonly keyStart: string;
  private readonly key: string;
  private readonly href: string;
  private readonly opened: FormData;
  private count = 0;
  private savedCount = 0;
  private timer?: number;
  private sending?: Promise<boolean>;

  constructor(
    private readonly form: HTMLFormElement,
    { path, personId }: ScreenData,
    private readonly listeners: Listeners,
  ) {
    this.keyStart = `unsent ${personId} ${path} `;
    this.href = editHref(path, 'typed');
    // The starting values come from the HTML, since someone may have typed before this script arrived.
    const untouched = form.cloneNode(true) as HTMLFormElement;
    untouched.reset();
    this.opened = new FormData(untouched);
    this.key = this.keyStart + this.opened.get('_screen');
    addEventListener('online', () => void this.flush());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden && !this.isSaved) navigator.sendBeacon(this.href, this.changes());
    });
  }

  get isSaved(): boolean {
    return this.savedCount === this.count;
  }

  /** Sends what earlier visits could not. True if that has left this page out of date. */
  async sendUnsaved(): Promise<boolean> {
    const kept = withLocalStorage((storage) => Object.entries<string>(storage)) ?? [];
    let isOutOfDate = false;
    for (const [key, left] of kept.filter(([key]) => key.startsWith(this.keyStart))) {
      const { version } = await fetchJson<AutosaveResponse>(this.href, new URLSearchParams(left));
      withLocalStorage((storage) => storage.removeItem(key));
      isOutOfDate ||= version !== this.opened.get('_opened');
    }
    return isOutOfDate;
  }

  get differsFromOpened(): boolean {
    return [...this.changes().keys()].some((name) => !name.startsWith('_'));
  }

  typed(): void {
    this.count++;
    withLocalStorage((storage) => storage.setItem(this.key, String(this.changes())));
    this.sendIn(PAUSE_MS);
  }

  /** Resolves to true once the server has all that has been typed. */
  async flush(): Promise<boolean> {
    while (!this.isSaved) {
      this.sending ??= this.send().finally(() => (this.sending = undefined));
      if (!(await this.sending)) return false;
    }
    return true;
  }

  private sendIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.flush(), delay);
  }

  /** Gives only the fields that differ from when the screen opened, to spare a phone's data. */
  private changes(): URLSearchParams {
    const now = new FormData(this.form);
    const sent = new URLSearchParams({ _count: String(this.count) });
    for (const name of new Set([...this.opened.keys(), ...now.keys()])) {
      const values = now.getAll(name).map(String);
      const isSame = values.join('\n') === this.opened.getAll(name).join('\n');
      if (name === '_ticks' || (isSame && !name.startsWith('_'))) continue;
      for (const value of values.length > 0 ? values : ['']) sent.append(name, value);
    }
    return sent;
  }

  private async send(): Promise<boolean> {
    const count = this.count;
    const body = this.changes();
    const pictures = this.listeners.heldPictures();
    if (pictures) body.set('_pictures', pictures.join());
    try {
      const saved = await fetchJson<AutosaveResponse>(this.href, body);
      (this.form.elements.namedItem('_seen') as HTMLInputElement).value = saved.version ?? '';
      this.savedCount = count;
      if (this.isSaved) withLocalStorage((storage) => storage.removeItem(this.key));
      this.listeners.saved(saved, { isLatest: this.isSaved, wantedPreview: Boolean(pictures) });
      return true;
    } catch (error) {
      this.listeners.failed(error as Error);
      this.sendIn(RETRY_MS);
      return false;
    }
  }
}

/** Saves to the server as someone types, and keeps a copy in localStorage until each save arrives. */
import type { FieldValues } from '../model/file-form';
import { editHref } from '../model/hrefs';
import type { AutosaveResponse } from '../model/responses';
import { fetchJson } from './fetch-json';

/** The pause is short enough that the check and the preview seem to follow the typing. */
const PAUSE_MS = 25;
const RETRY_MS = 5000;

/** What a screen opened with. */
export interface OpenedScreen {
  path: string;
  /** Whose unsent typing this is, on a shared computer. */
  personId: string;
  /** The hidden fields that are posted with every save. */
  state: Record<string, string>;
  /** The fields as the server rendered them, before any typing. */
  values: FieldValues;
}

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
  private readonly opened: OpenedScreen;
  private values: FieldValues;
  /** The hidden fields as they are now. It is replaced and never changed, since React renders it. */
  state: Record<string, string>;
  private count = 0;
  private savedCount = 0;
  private timer?: number;
  private sending?: Promise<boolean>;

  /** This touches nothing of the browser's, since the server renders the screen too. */
  constructor(
    opened: OpenedScreen,
    private readonly listeners: Listeners,
  ) {
    const { path, personId, state, values } = opened;
    this.opened = opened;
    this.state = state;
    this.values = values;
    this.keyStart = `unsent ${personId} ${path} `;
    this.key = this.keyStart + state._screen;
    this.href = editHref(path, 'typed');
  }

  /** Also sends when the signal returns, and when the tab is hidden. Gives a function that stops it. */
  watchPage(): () => void {
    const flush = (): void => void this.flush();
    const sendIfHidden = (): void => {
      if (document.hidden && !this.isSaved) navigator.sendBeacon(this.href, this.changes());
    };
    addEventListener('online', flush);
    document.addEventListener('visibilitychange', sendIfHidden);
    return () => {
      removeEventListener('online', flush);
      document.removeEventListener('visibilitychange', sendIfHidden);
    };
  }

  get isSaved(): boolean {
    return this.savedCount === this.count;
  }

  /** Sends what earlier visits could not. True if that has left this page out of date. */
  async sendUnsaved(): Promise<boolean> {
    const kept = withLocalStorage((storage) => Object.entries<string>(storage)) ?? [];
    let isOutOfDate = false;
    for (const [key, left] of kept.filter(([key]) => key.startsWith(this.keyStart))) {
      const late = new URLSearchParams(`${left}&_late=yes`);
      const { version } = await fetchJson<AutosaveResponse>(this.href, late);
      withLocalStorage((storage) => storage.removeItem(key));
      isOutOfDate ||= version !== this.opened.state._opened;
    }
    return isOutOfDate;
  }

  /** `changed` holds the new values of one or more fields. */
  typed(changed: FieldValues): void {
    this.values = { ...this.values, ...changed };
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
    const sent = new URLSearchParams({ ...this.state, _count: String(this.count) });
    for (const [name, values] of Object.entries(this.values)) {
      if (values.join('\n') === this.opened.values[name]?.join('\n')) continue;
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
      this.state = { ...this.state, _seen: saved.version ?? '' };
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

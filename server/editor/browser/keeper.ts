/** Sends what is typed to the office as it is typed, and holds it on this device until that is done. */
import { editHref } from '../model/hrefs';
import type { Saved } from '../model/responses';
import type { ScreenData } from '../screens/FileScreen';
import { askOffice } from './dom';

/** Short enough that the check and the preview seem to follow the typing. */
const PAUSE_MS = 25;
const RETRY_MS = 5000;

interface Listeners {
  /** The pictures that the preview already holds, or undefined if none is showing. */
  heldPictures(): string[] | undefined;
  /** `isLatest` is false if more has been typed since. */
  saved(saved: Saved, how: { isLatest: boolean; wantedPreview: boolean }): void;
  failed(error: Error): void;
}

/** A private window may refuse to store anything. */
function onDevice<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

export class Keeper {
  private readonly keyStart: string;
  private readonly key: string;
  private readonly href: string;
  private readonly opened: FormData;
  private count = 0;
  private keptCount = 0;
  private timer?: number;
  private sending?: Promise<boolean>;

  constructor(
    private readonly form: HTMLFormElement,
    { path, personId }: ScreenData,
    private readonly listeners: Listeners,
  ) {
    [this.keyStart, this.href] = [`unsent ${personId} ${path} `, editHref(path, 'typed')];
    // From the page as it was sent, since someone may have typed before this script arrived.
    const untouched = form.cloneNode(true) as HTMLFormElement;
    untouched.reset();
    this.opened = new FormData(untouched);
    this.key = this.keyStart + this.opened.get('_screen');
    addEventListener('online', () => void this.flush());
    document.addEventListener('visibilitychange', () => {
      if (document.hidden && !this.isKept) navigator.sendBeacon(this.href, this.changes());
    });
  }

  get isKept(): boolean {
    return this.keptCount === this.count;
  }

  /** Sends what earlier visits could not. True if that has left this page out of date. */
  async sendLeftOver(): Promise<boolean> {
    const kept = onDevice((storage) => Object.entries<string>(storage)) ?? [];
    let isOutOfDate = false;
    for (const [key, left] of kept.filter(([key]) => key.startsWith(this.keyStart))) {
      const { version } = await askOffice<Saved>(this.href, new URLSearchParams(left));
      onDevice((storage) => storage.removeItem(key));
      isOutOfDate ||= version !== this.opened.get('_opened');
    }
    return isOutOfDate;
  }

  get differsFromOpened(): boolean {
    return [...this.changes().keys()].some((name) => !name.startsWith('_'));
  }

  typed(): void {
    this.count++;
    onDevice((storage) => storage.setItem(this.key, String(this.changes())));
    this.sendIn(PAUSE_MS);
  }

  /** True once all that has been typed is kept by the office. */
  async flush(): Promise<boolean> {
    while (!this.isKept) {
      this.sending ??= this.send().finally(() => (this.sending = undefined));
      if (!(await this.sending)) return false;
    }
    return true;
  }

  private sendIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.flush(), delay);
  }

  /** Only the fields that differ from when the screen opened, to spare a phone's data. */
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
    const [count, body, pictures] = [this.count, this.changes(), this.listeners.heldPictures()];
    if (pictures) body.set('_pictures', pictures.join());
    try {
      const saved = await askOffice<Saved>(this.href, body);
      (this.form.elements.namedItem('_seen') as HTMLInputElement).value = saved.version ?? '';
      this.keptCount = count;
      if (this.isKept) onDevice((storage) => storage.removeItem(this.key));
      this.listeners.saved(saved, { isLatest: this.isKept, wantedPreview: Boolean(pictures) });
      return true;
    } catch (error) {
      this.listeners.failed(error as Error);
      this.sendIn(RETRY_MS);
      return false;
    }
  }
}

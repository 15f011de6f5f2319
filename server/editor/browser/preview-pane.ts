/** The preview beside the form, or in its place on a narrow screen. */
import type { Preview } from '../model/checks';
import { byId } from './dom';

const WIDTHS: Record<string, number> = { phone: 360, desktop: 1280 };

export class PreviewPane {
  private readonly pane = byId('preview-pane');
  private readonly frame = this.pane.querySelector('iframe')!;
  /** The pictures that the frame holds, or undefined while it is not ready. */
  private pictures?: string[];
  private isLoading = false;
  /** Set when the frame has missed a change, as it does while it is out of sight. */
  private isBehind = true;

  /** `kept` resolves once the server has all that has been typed. */
  constructor(private readonly kept: () => Promise<unknown>) {
    const toggle = byId('show-preview');
    new ResizeObserver(() => this.fit()).observe(this.frame.parentElement!);
    toggle.addEventListener('click', () =>
      this.setOpen(toggle.getAttribute('aria-expanded') === 'false'),
    );
    const buttons = [...this.pane.querySelectorAll<HTMLElement>('button[data-width]')];
    for (const button of buttons) {
      button.addEventListener('click', () => {
        this.pane.dataset.width = button.dataset.width;
        for (const each of buttons) each.setAttribute('aria-pressed', String(each === button));
        this.fit();
      });
    }
    addEventListener('message', ({ source, data }) => {
      if (source === this.frame.contentWindow && Array.isArray(data))
        this.pictures = data.map(String);
    });
    this.frame.addEventListener('load', () => {
      this.isLoading = false;
      void this.catchUp();
    });
  }

  private get isShowing(): boolean {
    return this.frame.parentElement!.clientWidth > 0;
  }

  get heldPictures(): string[] | undefined {
    return this.isShowing ? this.pictures : undefined;
  }

  /** For a narrow screen, which has room for the form or the preview. */
  setOpen(isOpen: boolean): void {
    const toggle = byId('show-preview');
    toggle.setAttribute('aria-expanded', String(isOpen));
    toggle.textContent = isOpen ? 'Edit' : 'Preview';
    this.pane.parentElement!.toggleAttribute('data-previewing', isOpen);
  }

  /** `wasWanted` tells a page that cannot be rendered from one that was not asked for. */
  show(preview: Preview | undefined, wasWanted: boolean): void {
    this.isBehind = !wasWanted || !this.pictures;
    if (this.isBehind) return void this.catchUp();
    byId('preview-behind').hidden = Boolean(preview);
    // The frame has no origin to name.
    if (preview) this.frame.contentWindow!.postMessage(preview, '*');
    this.pictures!.push(...Object.keys(preview?.pictures ?? {}));
  }

  private async catchUp(): Promise<void> {
    if (!this.isBehind || this.isLoading || !this.isShowing) return;
    this.pictures = undefined;
    this.isLoading = true;
    await this.kept();
    this.isBehind = false;
    byId('preview-behind').hidden = true;
    // The location is replaced, so that the Back button does not step through previews.
    this.frame.contentWindow!.location.replace(this.frame.dataset.src!);
  }

  private fit(): void {
    if (!this.isShowing) return;
    const { clientWidth, clientHeight } = this.frame.parentElement!;
    const width = WIDTHS[this.pane.dataset.width!]!;
    const scale = Math.min(1, clientWidth / width);
    Object.assign(this.frame.style, {
      width: `${width}px`,
      height: `${clientHeight / scale}px`,
      left: `${(clientWidth - width * scale) / 2}px`,
      transform: `scale(${scale})`,
    });
    void this.catchUp();
  }
}

/** Runs inside the preview's sandbox, and updates the page in place so that it keeps its scroll. */
import type { Preview } from '../model/checks';

const pictures: Record<string, string> = {};

function picturesIn(body: Element): NodeListOf<HTMLImageElement> {
  return body.querySelectorAll('[data-picture]');
}

/** Touches only what differs, and gives the elements that are new. */
function updateInPlace(shown: Element, wanted: Element): Element[] {
  if (shown.isEqualNode(wanted)) return [];
  const had = [...shown.childNodes];
  const has = [...wanted.childNodes];
  const isSameShape =
    shown.cloneNode().isEqualNode(wanted.cloneNode()) &&
    had.length === has.length &&
    had.every((node, at) =>
      node instanceof Element ? has[at] instanceof Element : node.isEqualNode(has[at]!),
    );
  if (isSameShape) {
    return had.flatMap((node, at) =>
      node instanceof Element ? updateInPlace(node, has[at] as Element) : [],
    );
  }
  const firstNew = has.find((node, at) => !node.isEqualNode(had[at] ?? null));
  shown.replaceWith(wanted);
  return [firstNew instanceof Element ? firstNew : wanted];
}

/** Scrolls only if none is in view. `scrollIntoView` would also scroll the page round the frame. */
function bringIntoView(elements: (Element | null)[]): void {
  const boxes = elements.flatMap((element) => element?.getClientRects()[0] ?? []);
  const isInView = ({ top, bottom }: DOMRect): boolean => bottom > 0 && top < innerHeight - 40;
  if (boxes[0] && !boxes.some(isInView)) scrollBy(0, boxes[0].top - innerHeight / 3);
}

addEventListener('DOMContentLoaded', () => {
  for (const image of picturesIn(document.body)) pictures[image.dataset.picture!] = image.src;
  const anchor = decodeURIComponent(document.documentElement.dataset.anchor!);
  bringIntoView([anchor ? document.getElementById(anchor) : null]);
  parent.postMessage(Object.keys(pictures), '*');
});

addEventListener('message', ({ source, data }: MessageEvent<Preview>) => {
  if (source !== parent || !data.html) return;
  Object.assign(pictures, data.pictures);
  Object.assign(document.documentElement, data.writing);
  const body = Object.assign(document.createElement('body'), { innerHTML: data.html });
  for (const image of picturesIn(body)) image.src = pictures[image.dataset.picture!] ?? '';
  bringIntoView(updateInPlace(document.body, body));
});

// A link would take the frame to the live site, and the preview would be lost.
addEventListener('click', (event) => {
  if ((event.target as Element).closest('a')) event.preventDefault();
});

/** What the frame in SearchResults.tsx shows. */
export interface Shown {
  /** Chooses the frame's parts, through `data-search`. */
  state: 'ready' | 'searching' | 'found' | 'none' | 'failed';
  query: string;
  found?: Result[];
  corrections?: [typed: string, used: string][];
  unknown?: string[];
}

interface Result {
  href: string;
  title: string;
  kind: string;
  summary: string;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Older phones have no `replaceChildren`. */
function fill(parent: Element, children: Node[]): void {
  parent.textContent = '';
  parent.append(...children);
}

function listItem({ title, href, kind, summary }: Result): HTMLElement {
  const link = Object.assign(element('a', title), { href });
  if (/^\/(Training|Certifications)\/[^#]+$/.test(href)) link.setAttribute('translate', 'no');
  return element('li', element('small', kind), element('h2', link), element('p', summary));
}

function countLine(count: number, query: string): string {
  return `${count || 'No'} ${count === 1 ? 'result' : 'results'} for “${query}”`;
}

function statusLines({
  state,
  query,
  found = [],
  corrections = [],
  unknown = [],
}: Shown): string[] {
  if (state === 'ready') return [];
  if (state === 'searching') return ['Searching…'];
  if (state === 'failed')
    return ['The search could not load. Check your signal, then search again.'];
  if (state === 'none') return [countLine(0, query)];
  return [
    countLine(found.length, query),
    ...corrections.map(([typed, used]) => `We looked for “${used}” instead of “${typed}”.`),
    ...(unknown.length > 0 ? [`We found nothing for “${unknown.join('” or “')}”.`] : []),
  ];
}

export function showResults(frame: HTMLElement, shown: Shown): void {
  frame.dataset.search = shown.state;
  const lines = statusLines(shown).map((line) => element('p', line));
  fill(frame.querySelector('[role=status]')!, lines);
  fill(frame.querySelector('ol')!, (shown.found ?? []).map(listItem));
}

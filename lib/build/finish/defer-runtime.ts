import { createHash } from 'node:crypto';

export interface Deferred {
  html: string;
  /**
   * The page's React data, which Next prints inline, as a file of its own. It also lists Next's
   * scripts for components/browser/load-runtime.ts, since their names would cost every page 150 bytes.
   */
  payload: { href: string; text: string };
}

const SCRIPT = /<script src="(\/_next\/static\/[^"]+\.js)"([^>]*)><\/script>/g;
const PRELOAD = /<link rel="preload" as="script"[^>]*>/g;
const PAYLOAD = /<script(?: id="_R_"|(?=>\(?self\.__next_f))>(.*?)<\/script>/gs;
const TEXT = /^self\.__next_f\.push\(\[1,(".*")\]\)$/s;

function expectShape(holds: boolean, surprise: string): void {
  if (holds) return;
  throw new Error(
    `Next's output has changed shape: ${surprise}. Update lib/build/finish/defer-runtime.ts.`,
  );
}

/**
 * The data repeats the page's styles, which React then ignores, as the page already has them.
 * The data states each text's length in bytes, so spaces take their place.
 */
function withoutStyles(pieces: string[], html: string): string[] {
  const styles = /<style data-precedence[^>]*>(.*?)<\/style>/s.exec(html)?.[1] ?? '';
  const blanked = pieces.map((piece, index) => {
    const text: string = JSON.parse(TEXT.exec(piece)?.[1] ?? '""');
    if (!text.includes('{') || !styles.includes(text)) return piece;
    const bytes = Buffer.byteLength(text);
    const stated = `:T${bytes.toString(16)},"])`;
    expectShape(pieces[index - 1]!.endsWith(stated), 'styles do not follow their length');
    return `self.__next_f.push([1," ".repeat(${bytes})])`;
  });
  expectShape(!styles || blanked.join() !== pieces.join(), 'the data does not repeat the styles');
  return blanked;
}

/**
 * Takes the framework out of an exported page.
 *
 * Next sends every visitor React and a second copy of the page, which together weigh ten times the
 * page itself, and no setting turns that off. Someone who reads on a phone needs neither.
 */
export function deferRuntime(exported: string): Deferred {
  const scripts: string[] = [];
  const pieces: string[] = [];
  const html = exported
    .replace(PAYLOAD, (_tag, code: string) => (pieces.push(code), ''))
    .replace(PRELOAD, '')
    .replace(SCRIPT, (_tag, src: string, attributes: string) => {
      // A browser old enough to want the polyfills could not run the rest.
      if (!/nomodule/i.test(attributes)) scripts.push(src);
      return '';
    });

  expectShape(scripts.length > 0, 'the page has no /_next scripts');
  expectShape(pieces.length > 1, 'the page has no inline React data');
  expectShape(
    !/<script[^>]* src=|<link[^>]*\.js"|<script>[^<]*__next_|\["TURBOPACK"/.test(html),
    'a script is left',
  );
  expectShape(!/<template id="B:/.test(html), 'part of the page needs a script to appear');

  const text = [...withoutStyles(pieces, html), `self.__framework=${JSON.stringify(scripts)}`].join(
    ';\n',
  );
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 12);
  const href = `/_next/static/pages/${hash}.js`;
  return { html, payload: { href, text } };
}

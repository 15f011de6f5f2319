const SCRIPT = /<script src="\/_next\/static\/[^"]+\.js"[^>]*><\/script>/g;
const PRELOAD = /<link rel="preload" as="script"[^>]*>/g;
const PAYLOAD = /<script(?: id="_R_"|(?=>\(?self\.__next_f))>.*?<\/script>/gs;

function expectShape(holds: boolean, surprise: string): void {
  if (holds) return;
  throw new Error(
    `Next's output has changed shape: ${surprise}. Update lib/build/finish/next-runtime.ts.`,
  );
}

/**
 * Takes Next's runtime, and its second copy of the page, out of an exported page. Together they
 * weigh ten times the page, and no setting turns them off. The islands are hydrated without them.
 */
export function withoutNextRuntime(exported: string): string {
  const html = exported.replace(PAYLOAD, '').replace(PRELOAD, '').replace(SCRIPT, '');
  expectShape(
    !/<script[^>]* src=|<link[^>]*\.js"|<script>[^<]*__next_|\["TURBOPACK"/.test(html),
    'a script is left',
  );
  expectShape(!/<template id="B:/.test(html), 'part of the page needs a script to appear');
  return html;
}

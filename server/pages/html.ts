/** Small changes to a built page. They rely on its being React's output, not any HTML at all. */

export const FORM_ROOT = /<form\b[^>]*\sdata-form\b.*?<\/form>/s;
export const THANKS_ROOT = /<section\b[^>]*\sdata-thanks\b.*?<\/section>/s;

/** React would otherwise start, and put back what the page held when it was built. */
export function withoutScripts(html: string): string {
  return html.replace(/<script\b.*?<\/script>|<link\b[^>]*\sas="script"[^>]*>/gs, '');
}

/** Through a function, so that "$&" in an answer stays text. */
export function replaceRoot(html: string, root: RegExp, markup: string): string {
  return html.replace(root, () => markup);
}

/** A screen reader says the title first. */
export function withErrorTitle(html: string): string {
  return html.replace('<title>', '<title>Error: ');
}

/** Points the links at the pages' own host. Pictures and fonts stay, as the page's policy asks. */
export function withLinksTo(origin: string, html: string): string {
  return html.replace(/(<a\b[^>]*\shref=")\/(?!\/)/g, (_link, start) => `${start}${origin}/`);
}

export function barePage(markup: string): string {
  return (
    '<!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8">' +
    '<meta name="viewport" content="width=device-width, initial-scale=1">' +
    `<title>Your form</title></head><body><main>${markup}</main></body></html>`
  );
}

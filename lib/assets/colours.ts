/** The site's colours, read from its stylesheet so that PDFs and sharing pictures follow it. */
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Subject } from '@/lib/model/courses';

const STYLESHEET = 'app/tokens.css';

let rules: { selector: string; values: Map<string, string> }[] | undefined;

function declared(name: string, subject?: Subject): string | undefined {
  rules ??= [...stylesheet().matchAll(/([^{}]+)\{([^{}]*)\}/g)].map(([, selector, body]) => ({
    selector: selector!.trim().replaceAll('"', "'"),
    values: new Map([...body!.matchAll(/--([\w-]+):([^;]+)/g)].map((m) => [m[1]!, m[2]!.trim()])),
  }));
  const inRule = (selector: string): string | undefined =>
    rules?.find((rule) => rule.selector === selector)?.values.get(name);
  return inRule(`[data-subject='${subject}']`) ?? inRule(':root');
}

function stylesheet(): string {
  const file = path.join(/*turbopackIgnore: true*/ process.cwd(), STYLESHEET);
  return readFileSync(/*turbopackIgnore: true*/ file, 'utf8').replace(/\/\*[^]*?\*\//g, '');
}

/** A token such as `ink`, as a hex colour. `tint` and `shade` depend on the subject. */
export function colour(name: string, subject?: Subject): string {
  const value = declared(name, subject) ?? '';
  const alias = /^var\(--([\w-]+)\)$/.exec(value)?.[1];
  if (alias) return colour(alias, subject);
  if (/^#([\da-f]{3}){1,2}$/i.test(value)) return value;
  throw new Error(
    `${STYLESHEET}: --${name} must be a hex colour, such as #12263f. The PDFs and sharing pictures use it.`,
  );
}

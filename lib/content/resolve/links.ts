/** Checks where a link leads, and gives its real href. */
import { statSync } from 'node:fs';
import path from 'node:path';
import { isMarkdown } from '@/lib/model/content-files';
import { enrolHref, FEES_DOCUMENT, pageHref } from '@/lib/model/fixed-pages';
import { documentHref, FEED_HREF } from '@/lib/routes/addresses';
import { idFor } from '../markdown/outline';
import { Mistake, quote, suggest } from '../problems';
import { checkPhoneLength, EMAIL, phoneHref, webAddress } from '../read/contact';
import { decoded, plainName } from '../read/files';
import type { ContentFile } from './content-file';
import { Directory, hrefOf, type Addressed } from './directory';

/** The href, and the files that must be published for it to work. */
export interface Target {
  href: string;
  needs: ContentFile[];
  /** In bytes, for a download. */
  size?: number;
}

const SCHEME = /^([a-z][a-z\d+.-]*):(.*)$/i;

function outsideLink(typed: string): string | undefined {
  const [, scheme = '', rest = ''] = SCHEME.exec(typed) ?? [];
  const protocol = scheme.toLowerCase();
  if (protocol === 'tel' || protocol === 'sms') {
    checkPhoneLength(decoded(rest));
    const href = phoneHref(decoded(rest));
    if (href) return href.replace('tel', protocol);
    throw new Mistake(`${quote(typed)} is not a phone number. Write it like tel:01214960000.`);
  }
  if (protocol === 'mailto') {
    if (EMAIL.test(decoded(rest).split(/[?,]/)[0]!.trim())) return `mailto:${rest.trim()}`;
    throw new Mistake(`${quote(typed)} has no e-mail address. Write mailto:hello@example.org.`);
  }
  if (EMAIL.test(typed)) return `mailto:${typed}`;
  const address = webAddress(typed);
  if (address) return address.href;
  if (!scheme && !/^(\/\/|\\|https?\W|[\w-]+\.(org|com|net|gov|co|ac|uk)\b)/i.test(typed)) return;
  const advice = 'Start it with https:// for another website, / for this one, mailto: or tel:.';
  throw new Mistake(`The link ${quote(typed)} cannot be used. ${advice}`);
}

function download(address: string, directory: Directory): Target | undefined {
  const name = /^\/documents\/([^/]+)\.pdf$/i.exec(decoded(address))?.[1];
  if (!name) return undefined;
  if (plainName(name) === FEES_DOCUMENT) return { href: documentHref(FEES_DOCUMENT), needs: [] };
  const policy = directory.at(`${pageHref('policies-and-resources')}${encodeURIComponent(name)}`);
  return policy && { href: documentHref(policy.name), needs: [policy] };
}

function publicFile(address: string): Target | undefined {
  const inside = path.posix.normalize(decoded(address));
  if (!/^\/[^\0\\]{1,200}\.\w+$/.test(inside)) return undefined;
  const file = path.join(/*turbopackIgnore: true*/ process.cwd(), 'public', inside);
  try {
    const exists =
      ['/sitemap.xml', FEED_HREF].includes(inside) ||
      statSync(/*turbopackIgnore: true*/ file).isFile();
    return exists
      ? { href: inside.split('/').map(encodeURIComponent).join('/'), needs: [] }
      : undefined;
  } catch {
    return undefined;
  }
}

/** A link may also name the page's file, as links do on GitHub. */
function pageAt(address: string, from: ContentFile, directory: Directory): Addressed {
  const file = decoded(address).toLowerCase();
  const paths = [
    path.posix.join(path.posix.dirname(from.source.path.toLowerCase()), file),
    file.replace(/^\/?(content\/)?/, ''),
  ];
  const page = isMarkdown(file)
    ? directory.pages.find(({ source }) => paths.includes(source.path.toLowerCase()))
    : directory.at(address.replace(/%(?![\da-f]{2})/gi, ' '));
  if (page) return page;

  const addresses = directory.pages.map((each) => decoded(hrefOf(each)).slice(0, -1));
  const elsewhere = directory.pages.find(({ name }) => name === plainName(path.basename(file)));
  const advice = elsewhere
    ? `Did you mean "${decoded(hrefOf(elsewhere)).slice(0, -1)}"?`
    : suggest(file, addresses, "Copy the page's address from your browser, from the / onwards.");
  throw new Mistake(`The link ${quote(address)} leads to no page. ${advice}`);
}

function anchor(typed: string, page: Addressed, from: ContentFile, directory: Directory): Target {
  const anchors = directory.anchorsOn(page);
  const plain = idFor(decoded(typed));
  const { prefix } = from.outline.rules;
  const ownHeading = prefix ? [prefix + plain] : [];
  const id = [...ownHeading, typed, plain, `unit-${plain}`, `units-${plain}`].find((each) =>
    anchors.has(each),
  );
  if (id) return { href: `#${encodeURIComponent(id)}`, needs: [anchors.get(id)!] };
  if (!page.readable) return { href: '', needs: [] };

  const known = [...anchors.keys()].map((each) => `#${each}`);
  const choices = known.length > 0 ? `It has ${known.slice(0, 12).join(', ')}.` : 'It has none.';
  const advice = suggest(typed, known, choices);
  throw new Mistake(`${quote(page.fields.title)} has no heading ${quote(`#${typed}`)}. ${advice}`);
}

/** A link from a course's own text to the application form arrives with that course chosen. */
function withCourse(href: string, shownOn?: Addressed): string {
  const form = pageHref('how-to-enrol');
  if (!shownOn || !('form_value' in shownOn.fields)) return href;
  const chosen = enrolHref(String(shownOn.fields.form_value || shownOn.fields.title));
  if (href === form) return chosen.split('#')[0]!;
  return href === enrolHref() ? chosen : href;
}

export function resolveLink(typed: string, from: ContentFile, directory: Directory): Target {
  const outside = outsideLink(typed);
  if (outside) return { href: outside, needs: [] };
  const [, address = '', query = '', fragment] = /^([^?#]*)(\?[^#]*)?(?:#(.*))?$/.exec(typed)!;
  const file = download(address, directory) ?? publicFile(address);
  if (file) return { ...file, href: file.href + (fragment ? `#${fragment}` : '') };

  const shownOn = from.kind.parents
    ? (from as Addressed)
    : directory.pages.find((each) => from.kind.isShownOn?.(each));
  const page = address ? pageAt(address, from, directory) : shownOn;
  if (!page || (!address && !fragment)) {
    const advice = 'Put its address in the round brackets, like (/contact-us).';
    throw new Mistake(`This link does not say which page it leads to. ${advice}`);
  }
  // A coming-soon page has no headings yet, so the link leads to its top.
  const waiting = 'coming_soon' in page.fields && page.fields.coming_soon;
  const place = fragment && !waiting ? anchor(fragment, page, from, directory) : undefined;
  const href = `${hrefOf(page)}${query.replace(/\?$/, '')}${place?.href ?? ''}`;
  return { href: withCourse(href, shownOn), needs: [page, ...(place?.needs ?? [])] };
}

import { aroundSlot } from '@/components/forms/slots';
import type { Content } from '@/lib/model/content';
import { pageHref, type FixedPageName } from '@/lib/model/fixed-pages';
import { pageFile } from '../files';

const fileOf = (name: FixedPageName): string => pageFile(pageHref(name));

export function hasForm(file: string, { forms, languages }: Content): boolean {
  const hrefs = [
    pageHref('contact-us'),
    pageHref('how-to-enrol'),
    forms.callbackHref,
    ...languages.map(({ href }) => href),
  ];
  return hrefs.some((href) => href && pageFile(href) === file);
}

/** Without its slots, the server cannot put a visitor's answers or reference in a page. */
export function checkSlots(file: string, html: string, content: Content): void {
  const { link, buyButton } = content.forms.payment;
  const slots = {
    [fileOf('how-to-enrol')]: link || buyButton ? ['deposit'] : [],
    [fileOf('enquiry-sent')]: ['heading', 'thanks'],
    [fileOf('application-sent')]: ['heading', 'thanks'],
  };
  const wanted = [...(hasForm(file, content) ? ['form'] : []), ...(slots[file] ?? [])];
  const lost = wanted.find((name) => !aroundSlot(html, name));
  if (lost) throw new Error(`${file} must hold exactly one <Slot name="${lost}">.`);
}

import { aroundSlot } from '@/components/forms/markup/slots';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { pageHref, type FixedPageName } from '@/lib/model/fixed-pages';
import { pageFile } from './files';
import { bundle } from './scripts';

const fileOf = (name: FixedPageName): string => pageFile(pageHref(name));

/** Without its slots, the server cannot put a visitor's answers or reference in a page. */
export function checkSlots(file: string, html: string, { payment }: FormSettings): void {
  const slots = {
    [fileOf('contact-us')]: ['form'],
    [fileOf('how-to-enrol')]: payment.link || payment.buyButton ? ['form', 'deposit'] : ['form'],
    [fileOf('enquiry-sent')]: ['heading', 'thanks'],
    [fileOf('application-sent')]: ['heading', 'thanks'],
  };
  const lost = slots[file]?.find((name) => !aroundSlot(html, name));
  if (lost) throw new Error(`${file} must hold exactly one <Slot name="${lost}">.`);
}

/** The form's behaviour, for a page that has one. It is in the page, so it cannot fail to arrive. */
export function formScript(file: string, settings: FormSettings): string {
  const forms: Record<string, FormName> = {
    [fileOf('contact-us')]: 'enquiry',
    [fileOf('how-to-enrol')]: 'application',
  };
  if (!forms[file]) return '';
  // The classes are in the page already.
  const constants = { FORM: forms[file], SETTINGS: { ...settings, classes: undefined } };
  return `<script>${bundle('form-page', constants)}</script>`;
}

import { aroundSlot } from '@/components/forms/markup/slots';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { Content } from '@/lib/model/content';
import { pageHref, type FixedPageName } from '@/lib/model/fixed-pages';
import { pageFile } from '../files';
import { bundle } from './scripts';

const fileOf = (name: FixedPageName): string => pageFile(pageHref(name));

/** The form in a page, if it has one. */
function formIn(file: string, { forms, languages }: Content): [FormName, FormSettings] | undefined {
  if (file === fileOf('contact-us')) return ['enquiry', forms];
  if (file === fileOf('how-to-enrol')) return ['application', forms];
  if (forms.callbackHref && file === pageFile(forms.callbackHref)) return ['callback', forms];
  const translation = languages.find(({ href }) => pageFile(href) === file)?.translation;
  return translation && ['callback', { ...forms, translation }];
}

/** Without its slots, the server cannot put a visitor's answers or reference in a page. */
export function checkSlots(file: string, html: string, content: Content): void {
  const { link, buyButton } = content.forms.payment;
  const slots = {
    [fileOf('how-to-enrol')]: link || buyButton ? ['deposit'] : [],
    [fileOf('enquiry-sent')]: ['heading', 'thanks'],
    [fileOf('application-sent')]: ['heading', 'thanks'],
  };
  const wanted = [...(formIn(file, content) ? ['form'] : []), ...(slots[file] ?? [])];
  const lost = wanted.find((name) => !aroundSlot(html, name));
  if (lost) throw new Error(`${file} must hold exactly one <Slot name="${lost}">.`);
}

/** Leaves out the other forms' choices and thanks, and the classes and labels that the page has. */
function neededBy(form: FormName, settings: FormSettings): object {
  const lists = Object.entries(form === 'application' ? settings.options : {});
  const options = lists.map(([name, list]) => [
    name,
    {
      options: list.options.map(({ value, earlier, noDeposit }) => ({ value, earlier, noDeposit })),
    },
  ]);
  return {
    ...settings,
    classes: undefined,
    options: Object.fromEntries(options),
    thanks: { [form]: settings.thanks[form] },
  };
}

/** The form's behaviour, for a page that has one. It is in the page, so it cannot fail to arrive. */
export function formScript(file: string, content: Content): string {
  const found = formIn(file, content);
  if (!found) return '';
  const [form, settings] = found;
  const { link, buyButton } = settings.payment;
  const TAKES_DEPOSIT = form === 'application' && Boolean(link || buyButton);
  const constants = { FORM: form, SETTINGS: neededBy(form, settings), TAKES_DEPOSIT };
  return `<script>${bundle('form-page', constants)}</script>`;
}

import { renderToString } from 'react-dom/server';
import { FormMarkup } from '@/components/forms/markup/FormMarkup';
import { aroundSlot } from '@/components/forms/markup/Slot';
import { ThanksMarkup } from '@/components/forms/markup/ThanksMarkup';
import type { Failure } from '@/lib/forms/failure';
import type { FormName } from '@/lib/forms/settings';
import { findOption, type Answers, type Errors } from '@/lib/forms/validate';
import { pageHref } from '@/lib/model/fixed-pages';
import { pageOrigins, type Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import { readReference } from '../store/reference';
import type { Log } from '../support/reporting';

export const FORM_NAMES: FormName[] = ['enquiry', 'application'];

export function formHref(form: FormName): string {
  return pageHref(form === 'enquiry' ? 'contact-us' : 'how-to-enrol');
}

export const thanksHref = (form: FormName): string => pageHref(`${form}-sent`);

interface Returned {
  answers?: Answers;
  errors?: Errors;
  failure?: Failure;
}

/** React would otherwise start, and put back what the page held when it was built. */
const SCRIPTS = /<script\b.*?<\/script>|<link\b[^>]*\sas="script"[^>]*>/gs;
/** Links alone: pictures and fonts stay on this host, as the page's policy asks. */
const LOCAL_LINKS = /(?<=<a\b[^>]*\shref=")\/(?!\/)/g;

function barePage(markup: string): string {
  return (
    '<!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8">' +
    '<meta name="viewport" content="width=device-width, initial-scale=1">' +
    `<title>Your form</title></head><body><main>${markup}</main></body></html>`
  );
}

/** Built pages, filled in for one visitor, so that the forms need no JavaScript. */
export class FormPages {
  constructor(
    private readonly site: SiteSource,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  /** Where the visitor came from, when the pages are on another host. Otherwise ''. */
  async origin(): Promise<string> {
    const manifest = await this.site.manifest();
    return manifest.forms.receiverUrl ? pageOrigins(this.settings, manifest)[0]! : '';
  }

  /** The form again, with the visitor's answers and what went wrong. */
  async returned(form: FormName, state: Returned): Promise<string> {
    const { forms } = await this.site.manifest();
    const markup = renderToString(<FormMarkup form={form} settings={forms} {...state} />);
    // A screen reader says the title first.
    return (await this.answer(formHref(form), 'form', markup)).replace('<title>', '<title>Error: ');
  }

  /** It is not looked up, so nobody can use this page to learn which references exist. */
  async thanks(form: FormName, typed: string): Promise<string | undefined> {
    const reference = readReference(typed);
    if (!reference) return undefined;
    const { forms } = await this.site.manifest();
    const markup = renderToString(<ThanksMarkup {...{ form, reference }} settings={forms} />);
    return this.answer(thanksHref(form), 'thanks', markup);
  }

  /** Keeps its scripts: only the selected option differs, and React leaves that alone. */
  async withCourse(typed: string): Promise<string | undefined> {
    const { forms } = await this.site.manifest();
    // In an address typed by hand, the plus of "A+" arrives as a space.
    const coursename = findOption(
      forms.options.coursename.options,
      typed.replace(/ $/, '+'),
    )?.value;
    if (!coursename) return undefined;
    const markup = renderToString(
      <FormMarkup form="application" settings={forms} answers={{ coursename }} />,
    );
    return this.fill(formHref('application'), 'form', markup);
  }

  private async fill(href: string, slot: string, markup: string): Promise<string | undefined> {
    const around = aroundSlot(await this.site.page(href).catch(() => ''), slot);
    if (!around) this.log(`The page ${href} has no place for its ${slot}. Build the site again.`);
    return around?.join(markup);
  }

  /** Whatever has happened to the page, the visitor still gets their answers or their reference. */
  private async answer(href: string, slot: string, markup: string): Promise<string> {
    const page = (await this.fill(href, slot, markup)) ?? barePage(markup);
    return page.replace(SCRIPTS, '').replace(LOCAL_LINKS, `${await this.origin()}/`);
  }
}

import { renderToString } from 'react-dom/server';
import { FormMarkup } from '@/components/forms/markup/FormMarkup';
import { ThanksMarkup } from '@/components/forms/markup/ThanksMarkup';
import type { Failure } from '@/lib/forms/failure';
import type { FormName } from '@/lib/forms/settings';
import type { Answers, Errors } from '@/lib/forms/validate';
import { pageHref } from '@/lib/model/fixed-pages';
import { pageOrigins, type Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import { readReference } from '../store/reference';
import * as html from './html';

export const FORM_NAMES: FormName[] = ['enquiry', 'application'];

export function formHref(form: FormName): string {
  return pageHref(form === 'enquiry' ? 'contact-us' : 'how-to-enrol');
}

export function thanksHref(form: FormName): string {
  return pageHref(`${form}-sent`);
}

interface Returned {
  answers?: Answers;
  errors?: Errors;
  failure?: Failure;
}

/** Built pages, filled in for one visitor, so that the forms need no JavaScript. */
export class FormPages {
  constructor(
    private readonly site: SiteSource,
    private readonly settings: Settings,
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
    return html.withErrorTitle(await this.fill(formHref(form), html.FORM_ROOT, markup));
  }

  /** It is not looked up, so nobody can use this page to learn which references exist. */
  async thanks(form: FormName, typed: string): Promise<string | undefined> {
    const reference = readReference(typed);
    if (!reference) return undefined;
    const { forms } = await this.site.manifest();
    const markup = renderToString(<ThanksMarkup {...{ form, reference }} settings={forms} />);
    return this.fill(thanksHref(form), html.THANKS_ROOT, markup);
  }

  /** Keeps its scripts: only the selected option differs, and React leaves that alone. */
  async withCourse(typed: string): Promise<string | undefined> {
    const { forms } = await this.site.manifest();
    // In an address typed by hand, the plus of "A+" arrives as a space.
    const coursename = typed.replace(/ $/, '+');
    if (!forms.options.coursename.options.some(({ value }) => value === coursename))
      return undefined;
    const markup = renderToString(
      <FormMarkup form="application" settings={forms} answers={{ coursename }} />,
    );
    return html.replaceRoot(await this.site.page(formHref('application')), html.FORM_ROOT, markup);
  }

  private async fill(href: string, root: RegExp, markup: string): Promise<string> {
    const page = html.withoutScripts(await this.site.page(href).catch(() => ''));
    // Whatever has happened to the page, the visitor still gets their answers or their reference.
    const filled = root.test(page) ? html.replaceRoot(page, root, markup) : html.barePage(markup);
    return html.withLinksTo(await this.origin(), filled);
  }
}

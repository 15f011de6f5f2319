import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { DepositMarkup } from '@/components/forms/markup/DepositMarkup';
import { FormMarkup } from '@/components/forms/markup/FormMarkup';
import type { Setback } from '@/components/forms/markup/notices';
import { aroundSlot, showSent } from '@/components/forms/markup/slots';
import { ThanksMarkup } from '@/components/forms/markup/ThanksMarkup';
import { readReference } from '@/lib/forms/payment';
import type { FormName } from '@/lib/forms/settings';
import { courseIn, type Answers } from '@/lib/forms/validate';
import { pageHref } from '@/lib/model/fixed-pages';
import { pageOrigins, type Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import type { Log } from '../support/reporting';

export const FORM_NAMES: FormName[] = ['enquiry', 'application'];

export function formHref(form: FormName): string {
  return pageHref(form === 'enquiry' ? 'contact-us' : 'how-to-enrol');
}

export const thanksHref = (form: FormName): string => pageHref(`${form}-sent`);

/** What to draw in each slot of a page, by the slot's name. */
type Slots = Record<string, ReactNode>;
export type Query = Record<string, unknown>;

function referenceIn({ reference }: Query): string | undefined {
  return typeof reference === 'string' ? readReference(reference) : undefined;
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
  async returned(form: FormName, state: Setback & { answers?: Answers }): Promise<string> {
    const { forms } = await this.site.manifest();
    const slots = { form: <FormMarkup form={form} settings={forms} {...state} /> };
    // A screen reader says the title first.
    const prefix = state.doubts ? 'Please check' : 'Error';
    return (await this.answer(formHref(form), slots)).replace('<title>', `<title>${prefix}: `);
  }

  /** It is not looked up, so nobody can use this page to learn which references exist. */
  async thanks(form: FormName, query: Query): Promise<string | undefined> {
    const reference = referenceIn(query);
    if (!reference) return undefined;
    const { forms } = await this.site.manifest();
    const thanks = (
      <ThanksMarkup {...{ form, reference }} settings={forms} deposit={query.deposit !== 'none'} />
    );
    return showSent(
      await this.answer(thanksHref(form), { heading: forms.thanks[form].heading, thanks }),
    );
  }

  /** With `?course=` and `?class=` chosen, and `?reference=` filled in. It keeps its scripts, which accept them. */
  async enrol(query: Query): Promise<string | undefined> {
    const { forms } = await this.site.manifest();
    const { payment, options } = forms;
    const coursename = courseIn(query.course, options);
    const chosen = forms.classes?.find(
      ({ name, course }) => name === query.class && course === coursename,
    );
    const reference = (payment.link || payment.buyButton) && referenceIn(query);
    if (!coursename && !reference) return undefined;
    return this.fill(formHref('application'), {
      ...(coursename && {
        form: (
          <FormMarkup
            form="application"
            settings={forms}
            answers={{ coursename, class: chosen?.name ?? '' }}
          />
        ),
      }),
      ...(reference && { deposit: <DepositMarkup payment={payment} reference={reference} /> }),
    });
  }

  private async fill(href: string, slots: Slots): Promise<string | undefined> {
    let page = await this.site.page(href).catch(() => '');
    for (const [name, content] of Object.entries(slots)) {
      const around = aroundSlot(page, name);
      if (!around) {
        this.log(`The page ${href} has no place for its ${name}. Build the site again.`);
        return undefined;
      }
      page = around.join(renderToString(content));
    }
    return page;
  }

  /** Whatever has happened to the page, the visitor still gets their answers or their reference. */
  private async answer(href: string, slots: Slots): Promise<string> {
    const page =
      (await this.fill(href, slots)) ??
      barePage(
        Object.values(slots)
          .map((content) => renderToString(content))
          .join(''),
      );
    return page.replace(SCRIPTS, '').replace(LOCAL_LINKS, `${await this.origin()}/`);
  }
}

import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { DepositIsland, FormIsland } from '@/components/forms/FormIsland';
import type { Setback } from '@/components/forms/notices';
import { aroundSlot, showSent } from '@/components/forms/slots';
import { Confirmation, Thanks, thanksHeading } from '@/components/forms/Thanks';
import { linkedCourse } from '@/lib/forms/classes';
import { readTopic } from '@/lib/forms/definitions';
import { readReference } from '@/lib/forms/payment';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { Translation } from '@/lib/forms/translation';
import type { Answers } from '@/lib/forms/validate';
import { wordsFor } from '@/lib/forms/words';
import { escapeHtml } from '@/lib/model/entries';
import { pageHref } from '@/lib/model/fixed-pages';
import { ENGLISH } from '@/lib/model/writing';
import { hrefFor } from '@/lib/routes/addresses';
import { pageOrigins, type Settings } from '../settings';
import type { SiteSource } from '../site/live-site';
import type { Log } from '../support/reporting';

/** The forms that have a thank-you page. A request for a call is thanked in its own page. */
export const WITH_THANKS_PAGE = ['enquiry', 'application'] as const;
type Thanked = (typeof WITH_THANKS_PAGE)[number];

export const thanksHref = (form: Thanked): string => pageHref(`${form}-sent`);

export function formHref(form: FormName, { translation, callbackHref }: FormSettings): string {
  if (translation) return hrefFor(translation.code);
  if (form === 'callback') return callbackHref ?? pageHref('contact-us');
  return pageHref(form === 'enquiry' ? 'contact-us' : 'how-to-enrol');
}

/** What to render in each slot of a page, by the slot's name. */
type Slots = Record<string, ReactNode>;
export type Query = Record<string, unknown>;

function textIn(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function referenceIn({ reference }: Query): string | undefined {
  return typeof reference === 'string' ? readReference(reference) : undefined;
}

/** Whoever posted natively goes on natively. */
const SCRIPTS = /<script\b.*?<\/script>|<link\b[^>]*\sas="script"[^>]*>/gs;
/** This matches links alone. Pictures and fonts stay on this host, as the page's policy asks. */
const LOCAL_LINKS = /(?<=<a\b[^>]*\shref=")\/(?!\/)/g;

function barePage(markup: string, translation?: Translation): string {
  const { code = ENGLISH, dir = 'ltr', own_name = 'Your form' } = translation ?? {};
  return (
    `<!DOCTYPE html><html lang="${code}" dir="${dir}"><head><meta charset="utf-8">` +
    '<meta name="viewport" content="width=device-width, initial-scale=1">' +
    `<title>${escapeHtml(own_name)}</title></head><body><main>${markup}</main></body></html>`
  );
}

/** A screen reader says the title first. */
function titled(page: string, opening: string): string {
  return page.replace('<title>', () => `<title>${escapeHtml(opening)} `);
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
  async returned(
    form: FormName,
    settings: FormSettings,
    answers: Answers,
    setback: Setback,
  ): Promise<string> {
    const { translation } = settings;
    const slots = {
      form: <FormIsland form={form} settings={settings} answers={answers} setback={setback} />,
    };
    const asking = translation?.words.check_heading ?? 'Please check';
    const page = await this.answer(formHref(form, settings), slots, translation);
    return titled(page, `${setback.doubts ? asking : wordsFor(form, translation).error}:`);
  }

  /** As `thanks`, but in the form's place, so that each language needs only its one page. */
  async callbackThanks(settings: FormSettings, query: Query): Promise<string | undefined> {
    const reference = referenceIn(query);
    if (!reference?.startsWith('C')) return undefined;
    const slots = {
      form: <Confirmation form="callback" settings={settings} sent={{ reference }} takesFocus />,
    };
    const page = await this.answer(formHref('callback', settings), slots, settings.translation);
    return titled(page, thanksHeading('callback', settings));
  }

  /** It is not looked up, so nobody can use this page to learn which references exist. */
  async thanks(form: Thanked, query: Query): Promise<string | undefined> {
    const reference = referenceIn(query);
    if (!reference) return undefined;
    const { forms } = await this.site.manifest();
    const sent = {
      reference,
      course: textIn(query.course),
      class: textIn(query.class),
      waitingList: query.list === 'waiting',
      classClosed: query.list === 'closed',
    };
    const thanks = (
      <Thanks form={form} settings={forms} sent={sent} noDeposit={query.deposit === 'none'} />
    );
    return showSent(
      await this.answer(thanksHref(form), { heading: forms.thanks[form].heading, thanks }),
    );
  }

  /** The application page, with `?course=` and `?class=` chosen and `?reference=` filled in. It keeps its scripts, which accept them. */
  async enrol(query: Query): Promise<string | undefined> {
    const { forms } = await this.site.manifest();
    const { payment, contact } = forms;
    const link = linkedCourse(query.course, query.class, forms);
    const reference = (payment.link || payment.buyButton) && referenceIn(query);
    if (!link && !reference) return undefined;
    return this.fill(pageHref('how-to-enrol'), {
      ...(link && { form: <FormIsland form="application" settings={forms} {...link} /> }),
      ...(reference && {
        deposit: <DepositIsland payment={payment} contact={contact} reference={reference} />,
      }),
    });
  }

  /** The enquiry or the request for a call, with `?topic=` chosen. */
  async withTopic(
    form: 'enquiry' | 'callback',
    href: string,
    query: Query,
  ): Promise<string | undefined> {
    const topic = readTopic(query.topic);
    if (!topic) return undefined;
    const { forms } = await this.site.manifest();
    if (formHref(form, forms) !== href) return undefined;
    return this.fill(href, {
      form: <FormIsland form={form} settings={forms} answers={{ topic }} />,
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
  private async answer(href: string, slots: Slots, translation?: Translation): Promise<string> {
    const page =
      (await this.fill(href, slots)) ??
      barePage(
        Object.values(slots)
          .map((content) => renderToString(content))
          .join(''),
        translation,
      );
    return page.replace(SCRIPTS, '').replace(LOCAL_LINKS, `${await this.origin()}/`);
  }
}

import type { ReactElement } from 'react';
import { CHECKED, fieldsOf, HONEYPOT, SUBMISSION_ID } from '@/lib/forms/definitions';
import { asChecked, doubtsAbout } from '@/lib/forms/doubts';
import { readyWrittenEmail } from '@/lib/forms/failure';
import { send } from '@/lib/forms/send';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { FormWords } from '@/lib/forms/translation';
import { courseIn, validate, type Answers, type Errors } from '@/lib/forms/validate';
import { translateErrors, wordsFor } from '@/lib/forms/words';
import { asksDeposit } from '@/lib/model/applications';
import { SetbackNotice, type Setback } from '../markup/notices';
import { Confirmation } from '../markup/ThanksMarkup';
import { matchClassesToCourse } from './classes';
import { offerReference } from './deposit';
import { draw, drawError, isFirstToAttach } from './draw';
import { forget, keepInTab, recall, type Memory } from './memory';

/** `crypto.randomUUID` is missing from older phones. */
function newId(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

/** A reload or Back, not a link. Its replacement, PerformanceNavigationTiming, is not in iOS 14. */
function hasComeBack(): boolean {
  return performance.navigation?.type > 0;
}

function StartAgain({ children }: { children: string }): ReactElement {
  return (
    <button type="button" className="form-again">
      {children}
    </button>
  );
}

/** Checks a form, sends it in place, and keeps it through a reload. */
class Submission {
  private lastTry: Memory['lastTry'];
  private sending = false;
  private readonly words: FormWords;
  /** What it is kept under. Each welcome page has its own. */
  private readonly key: string;

  constructor(
    private readonly form: FormName,
    private readonly settings: FormSettings,
    private readonly element: HTMLFormElement,
  ) {
    this.words = wordsFor(form, settings.translation);
    this.key = form + (settings.translation?.code ?? '');
  }

  start(): void {
    const { element } = this;
    element.addEventListener('submit', (event) => {
      event.preventDefault();
      if (!this.sending) void this.submit();
    });
    // Some browsers' autofill announces only the second.
    for (const type of ['input', 'change']) {
      element.addEventListener(type, ({ target }) => this.edited(target as HTMLInputElement));
    }
    element.parentElement!.addEventListener('click', (event) => this.clicked(event));
    this.restore();
  }

  private control(name: string): HTMLInputElement {
    return this.element.elements.namedItem(name) as HTMLInputElement;
  }

  private typed(): Answers {
    return Object.fromEntries(new FormData(this.element)) as Answers;
  }

  private check(): { answers: Answers; errors: Errors } {
    return validate(this.form, this.typed(), this.settings.options);
  }

  private save(): void {
    keepInTab(this.key, { answers: this.typed(), lastTry: this.lastTry });
  }

  private restore(): void {
    const { answers = {}, lastTry, reference, deposit } = recall(this.key);
    Object.assign(this.control(SUBMISSION_ID), {
      value: answers[SUBMISSION_ID] || newId(),
      disabled: false,
    });
    this.control(CHECKED).value = answers[CHECKED] ?? '';
    if (reference && hasComeBack()) return this.thank(reference, deposit);
    // Whoever follows a link here wants the form, and may be the computer's next user.
    if (reference) forget(this.key);

    const kept = fieldsOf(this.form).filter(({ name }) => answers[name]);
    for (const { name, type } of kept) {
      const control = this.control(name);
      // Anything else in a box was typed just now, while the page was arriving.
      if (type === 'select' || control.value === control.defaultValue)
        control.value = answers[name]!;
    }
    const query = new URLSearchParams(location.search);
    const course =
      this.form === 'application' && courseIn(query.get('course'), this.settings.options);
    const followsLink = course && !(hasComeBack() && answers.coursename);
    if (followsLink) this.control('coursename').value = course;
    matchClassesToCourse(this.element, followsLink ? query.get('class') : answers.class);

    this.lastTry = lastTry;
    if (lastTry?.failure === 'unknown') this.show({ failure: 'unknown' });
    if (kept.length === 0) return;
    draw(
      this.element,
      'kept',
      <p className="form-kept">
        {this.words.answers_kept} <StartAgain>{this.words.clear_form}</StartAgain>
      </p>,
    );
  }

  /** Also takes the answers off a shared computer's screen. */
  private clear(): void {
    this.element.reset();
    matchClassesToCourse(this.element);
    this.control(SUBMISSION_ID).value = newId();
    this.control(CHECKED).value = '';
    this.lastTry = undefined;
    draw(this.element, 'kept');
    this.show({});
  }

  private show(setback: Setback): void {
    const { form, settings, words } = this;
    const { answers } = this.check();
    const errors = translateErrors(setback.errors, answers, settings.translation);
    for (const { name } of fieldsOf(form)) drawError(this.control(name), errors[name], words);
    draw(this.element, 'notice', <SetbackNotice {...{ form, settings, answers, ...setback }} />);
  }

  private thank(reference: string, deposit = true): void {
    const { form, settings, element } = this;
    this.clear();
    element.hidden = true;
    draw(
      element.parentElement!,
      'thanks',
      <Confirmation {...{ form, settings, reference, deposit }}>
        <StartAgain>{this.words.start_again}</StartAgain>
      </Confirmation>,
    );
    if (form === 'application') offerReference(reference);
  }

  private async submit(): Promise<void> {
    const { answers, errors } = this.check();
    const doubts = doubtsAbout(answers, this.control(CHECKED).value);
    if (Object.keys(errors).length > 0) {
      this.show({ errors });
    } else if (Object.keys(doubts).length > 0) {
      this.control(CHECKED).value = asChecked(answers);
      this.save();
      this.show({ doubts });
    } else {
      await this.post(answers);
    }
    const notice = this.element.parentElement!.querySelector<HTMLElement>('[data-notice]');
    notice?.scrollIntoView();
    notice?.focus({ preventScroll: true });
  }

  private async post(answers: Answers): Promise<void> {
    const sender = { name: answers.fname ?? answers.name, contact: answers.email ?? answers.phone };
    const id = this.control(SUBMISSION_ID);
    // Someone else's answers, typed over the last, must not replace a form that did arrive.
    if (
      this.lastTry &&
      this.lastTry.name !== sender.name &&
      this.lastTry.contact !== sender.contact
    )
      id.value = newId();
    // Saved first, in case the page is reloaded while it waits.
    this.lastTry = { failure: 'unknown', ...sender };
    this.save();

    const caught = this.control(HONEYPOT).value;
    const fields = { ...answers, [SUBMISSION_ID]: id.value, ...(caught && { [HONEYPOT]: caught }) };
    this.setSending(true);
    const { reference, ...setback } = await send(this.form, fields, this.settings.receiverUrl);
    this.setSending(false);
    if (reference) {
      const deposit = asksDeposit(this.settings, answers.coursename);
      keepInTab(this.key, { reference, deposit });
      return this.thank(reference, deposit);
    }
    this.lastTry = { failure: setback.failure, ...sender };
    this.save();
    this.show(setback);
  }

  private setSending(sending: boolean): void {
    this.sending = sending;
    const button = this.element.querySelector<HTMLElement>('.form-send button')!;
    // Never `disabled`, which would drop the keyboard's focus.
    button.setAttribute('aria-disabled', String(sending));
    const progress = draw(this.element, 'progress', sending && this.words.sending);
    if (!sending) return;
    // The notice goes, and with it the button that may have been pressed.
    this.show({});
    button.focus({ preventScroll: true });
    progress.scrollIntoView({ block: 'center' });
  }

  private edited(control: HTMLInputElement): void {
    // A box that still had the focus when the thanks came reports its change late.
    if (this.element.hidden) return;
    if (['coursename', 'class'].includes(control.name)) matchClassesToCourse(this.element);
    this.save();
    const { answers, errors } = this.check();
    const mail = this.element.querySelector<HTMLAnchorElement>('[data-notice] [href^="mailto:"]');
    if (mail) mail.href = readyWrittenEmail(this.form, answers, this.settings.contact.email);

    const link = this.element.querySelector(`.form-summary [href="#${control.id}"]`);
    const wasWrong = control.getAttribute('aria-invalid') === 'true';
    if (!link || errors[control.name] || (!wasWrong && doubtsAbout(answers)[control.name])) return;
    const { top } = control.getBoundingClientRect();
    drawError(control);
    // Not drawn afresh, or a screen reader would read out all the other errors again.
    link.parentElement!.remove();
    if (!this.element.querySelector('.form-summary li')) draw(this.element, 'notice');
    // The page above has shrunk, and the box should stay under the visitor's finger.
    scrollBy(0, control.getBoundingClientRect().top - top);
  }

  private clicked(event: MouseEvent): void {
    const target = event.target as Element;
    if (target.closest('.form-again') && !this.sending) {
      forget(this.key);
      this.clear();
      this.element.hidden = false;
      draw(this.element.parentElement!, 'thanks');
      offerReference('');
      goTo(this.element.querySelector<HTMLElement>('.form-control')!);
    }
    const link = target.closest<HTMLAnchorElement>('.form-summary a');
    if (!link) return;
    event.preventDefault();
    goTo(document.getElementById(link.hash.slice(1))!);
  }
}

/** Left alone, a browser scrolls to the box and hides its label and its error above the screen. */
function goTo(control: HTMLElement): void {
  control.parentElement!.scrollIntoView();
  control.focus({ preventScroll: true });
}

export function attachSubmission(form: FormName, settings: FormSettings): void {
  const element = document.querySelector<HTMLFormElement>(`[data-form="${form}"]`);
  if (element && isFirstToAttach(element)) new Submission(form, settings, element).start();
}

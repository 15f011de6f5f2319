/** What a form says, in English or in the language of a welcome page. */
import { FORMS, type Field } from './definitions';
import type { FormName, FormSettings } from './settings';
import type { FormWords, Translation } from './translation';
import type { Answers, Errors } from './validate';

export function wordsFor(form: FormName, translation?: Translation): FormWords {
  const { noun } = FORMS[form];
  return (
    translation?.words ?? {
      send_button: form === 'callback' ? 'Call me back' : `Send ${noun}`,
      sending: 'Sending. Please wait.',
      optional: 'optional',
      error: 'Error',
      problem_heading: 'There is a problem',
      check_heading: 'Please check before you send',
      check_advice: `We have not sent your ${noun} yet. If what you typed is right, send it as it is.`,
      send_anyway: 'Send it as it is',
      not_sent_heading: `We could not send your ${noun}`,
      not_sure_heading: `We do not know if your ${noun} reached us`,
      no_signal: 'You are not connected. Check your signal or Wi-Fi.',
      no_reply:
        'We did not get a reply. Check your signal or Wi-Fi. It is safe to try again: we will keep only one copy.',
      too_many: 'Too many forms have come from your internet connection. Wait ten minutes.',
      too_long: 'It was too long. Please make it shorter.',
      our_fault: 'Something went wrong on our side. It is not your fault.',
      answers_below: 'Your answers are still in the form below.',
      try_again: 'Try again',
      or_phone: 'Or phone us on',
      answers_kept: 'We kept the answers that you typed before.',
      clear_form: 'Clear the form',
      your_reference: 'Your reference is',
      keep_reference: 'Write it down or take a photo.',
      next_heading: 'What happens next',
      to_change: 'You do not need to send it again. To change something, phone us on',
      start_again: 'Start a new form',
    }
  );
}

export function translateField(field: Field, translation?: Translation): Field {
  if (!translation || field.type === 'select') return field;
  const { words } = translation;
  if (field.name === 'language')
    return { ...field, label: words.language_label, hint: words.language_hint };
  return { ...field, label: field.name === 'phone' ? words.phone_label : words.name_label };
}

/** The checks speak English, but the call-back form has so few that the answer shows which failed. */
export function translateErrors(
  errors: Errors = {},
  answers: Answers,
  translation?: Translation,
): Errors {
  if (!translation) return errors;
  const { words } = translation;
  const messages: Errors = {
    name: answers.name ? words.too_long : words.name_missing,
    phone: answers.phone ? words.phone_wrong : words.phone_missing,
    language: words.too_long,
  };
  return Object.fromEntries(Object.keys(errors).map((name) => [name, messages[name]!]));
}

/** Where a form posts. The query outlives a body that cannot be read, so any reply can be translated. */
export function actionOf(form: FormName, { receiverUrl, translation }: FormSettings): string {
  return receiverUrl + FORMS[form].route + (translation ? `?page=${translation.code}` : '');
}

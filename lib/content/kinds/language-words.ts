/** Every word of a welcome page, in English, and where it is shown. A new language starts as these. */
import type { CallbackWords, FormWords } from '@/lib/forms/translation';
import { wordsFor } from '@/lib/forms/words';
import type { FrameWords } from '@/lib/model/content';

/** Where each is shown, then its English if the call-back form's own will not do. */
type Notes<Words> = Record<keyof Words, [where: string, english?: string]>;

export const FRAME: Notes<FrameWords> = {
  not_checked: [
    'Shown until the page is checked. If a computer translated it, say so.',
    'Nobody has checked this translation yet. It may have mistakes.',
  ],
  not_checked_english: [
    'The same, left in English.',
    'Nobody has checked this translation yet. It may have mistakes.',
  ],
  skip_link: ['The first link, for people who use a keyboard.', 'Skip to main content'],
  call_us: ['Before the phone number, at the top of the page.', 'Call us'],
  menu_button: ['The button that opens the menu on a phone.', 'Menu'],
  form_heading: ['Above the form, and on the button that leads to it.', 'Ask us to call you'],
  form_intro: [
    'Under that heading.',
    'Give us your name and phone number. You do not need an email address.',
  ],
  talk_to_us: ['Above the contact details, at the foot of the page.', 'Talk to us'],
  charity_number: ['Before the number, at the foot of the page.', 'Registered charity number'],
};

export const FORM: Notes<FormWords & CallbackWords> = {
  name_label: ['The first question.', 'Your name'],
  phone_label: ['The second question.', 'Your phone number'],
  language_label: ['The third question.', 'Your language'],
  optional: ['After the third question.'],
  language_hint: [
    'Under the third question. Do not promise an interpreter.',
    'We may not speak your language. A friend can help you with the call.',
  ],
  privacy_link: ['A link to the privacy notice.', 'How we use your details (in English)'],
  send_button: ['The button that sends the form.'],
  sending: ['While the form is being sent.'],
  answers_kept: ['When someone comes back to the form.'],
  clear_form: ['The button under that.'],

  error: ['Read out before each mistake.'],
  problem_heading: ['Above the list of mistakes.'],
  name_missing: ['When there is no name.', 'Enter your name'],
  phone_missing: ['When there is no phone number.', 'Enter your phone number'],
  phone_wrong: ['When it is not a phone number.', 'Enter a phone number like 07700 900123'],
  too_long: ['When an answer is too long.'],
  check_heading: ['When a mobile number has too few digits, or too many.'],
  phone_unusual: ['Under that heading.', 'Your phone number looks too short or too long.'],
  check_advice: ['After that.'],
  send_anyway: ['The button after that.'],

  not_sent_heading: ['When the form could not be sent.'],
  no_signal: ['One reason for that.'],
  too_many: ['Another reason.'],
  our_fault: ['Another reason.'],
  not_sure_heading: ['When no reply came.'],
  no_reply: ['Under that heading.'],
  answers_below: ['After any of those reasons.'],
  try_again: ['The button after that.'],
  or_phone: ['Before the phone number, after that button.'],

  thanks_heading: ['When the request has arrived.', 'Thank you. We will call you.'],
  your_reference: ['Above the reference.'],
  keep_reference: ['Under the reference.'],
  next_heading: ['A heading in the thanks.'],
  next_step: ['Under that heading.', 'We will phone you on the number that you gave us.'],
  office_closed: [
    'Before a date, while the office is closed.',
    'Our office is closed. It reopens on',
  ],
  to_change: ['Before the phone number, in the thanks.'],
  start_again: ['The button after the thanks.'],
};

export function englishFor(name: keyof typeof FRAME | keyof typeof FORM): string {
  return { ...FRAME, ...FORM }[name][1] ?? wordsFor('callback')[name as keyof FormWords];
}

export const ENGLISH_HEADING = 'Welcome';
export const ENGLISH_SUMMARY =
  'We are a charity in Birmingham. We teach people to use computers, phones and the internet.';

export const ENGLISH_BODY = `<!-- Translate all of this. Leave anything in {{double}} or (/round) brackets as it is. Put words that stay in English between backticks, like \`Translate\`. -->

We are {{name}}. We help people who have had few chances to learn. You do not need to know anything about computers to talk to us.

## What you can learn

- First steps with a phone, a computer and the internet.
- Short courses for work and daily life.
- Courses for exams that employers know, such as \`A+\`.

Ask us what a course costs, when it starts and how much English you need.

## Mobile data or a device

If you cannot pay for the internet on your phone, you may be able to get free data. Ask us about the \`National Databank\`.

If you need a phone, a tablet or a computer, tell us what it is for. We cannot promise you one.

## How to get here

We are in Birmingham city centre. Our address is:

**{{address}}**

Please phone {{phone}} before your first visit. A friend can phone for you.

## Read the rest of this website

Our other pages are in English. Your browser can translate them:

1. Open [the English home page](/).
2. In \`Chrome\`, press the three dots.
3. Choose \`Translate\`, then your language.

If your browser does not have your language, use \`Chrome\`. Its translation may have mistakes.`;

/** What the office says to a learner, in English. A language's file may have a field for each. */

/** What a text, or a message to a class, can be about. */
export const OCCASIONS = ['place', 'offer', 'change', 'cancelled', 'reminder'] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** The shared message that has the English for each text. */
export const TEXT_MESSAGES = {
  text_place: 'Place confirmed text',
  text_offer: 'Place offered text',
  text_change: 'Class changed text',
  text_cancelled: 'Class cancelled text',
  text_reminder: 'Reminder text',
} as const satisfies Record<`text_${Occasion}`, string>;

export const LABELS = {
  starts: 'Starts',
  ends: 'Ends',
  times: 'Times',
  no_class_on: 'No class on',
  where: 'Where',
  questions: 'Questions? Call',
};

/** The words of a learner's own page. */
export const PAGE_WORDS = {
  your_page: 'Your own page',
  hello: 'Hello',
  is_applying: 'We have your application.',
  is_asked: 'We need your deposit to keep a place for you.',
  is_held: 'We are keeping a place for you.',
  is_confirmed: 'Your place is confirmed.',
  is_waiting: 'You are on the waiting list.',
  is_offered: 'We have a place for you.',
  is_closed: 'Your application is closed.',
  is_duplicate: 'You applied twice. We will use your other application.',
  is_cancelled: 'Sorry, your class is cancelled.',
  is_ended: 'Your class has ended.',
  do_next: 'What to do next',
  next_wait: 'You do not need to do anything now. We will contact you.',
  next_pay: 'Pay your deposit.',
  next_accept: 'Tell us if you want the place.',
  next_join: 'Please fill in your joining form.',
  next_come: 'Come to your class.',
  next_cancelled:
    'We will talk to you about another class, and about any money that you have paid.',
  next_call: 'Call us if you would like another course.',
  your_class: 'Your class',
  has_changed: 'Your class has changed. Check it below.',
  back_on: 'Your class is going ahead after all.',
  changed: 'Changed',
  no_dates: 'We will talk to you about dates.',
  find_us: 'How to find us',
  see_map: 'See it on a map',
  add_to_calendar: 'Add it to your calendar',
  money: 'Money',
  your_fee: 'Course fee',
  you_paid: 'You have paid',
  you_owe: 'Still to pay',
  deposit_due: 'Deposit to pay now',
  pay_by_card: 'Pay by card',
  pay_by_phone: 'You can call us about how to pay. Give us your reference.',
  tell_us: 'Tell us something',
  say_accept: 'I want this place',
  say_cannot_come: 'I cannot come',
  say_can_come: 'That was a mistake. I can come',
  say_call_me: 'Please call me',
  you_said: 'You told us',
  we_have_it: 'Thank you. We have your message, and we will contact you.',
  joining_heading: 'Joining form',
  joining_send: 'Send my joining form',
  joining_thanks: 'Thank you. We have your joining form. To change an answer, call us.',
  joining_already:
    'We already have your joining form, and we have kept the first answers. To change one, call us.',
  joining_changed: 'Our questions have just changed. Check your answers, and send the form again.',
  not_taken:
    'We did not save that, because something has changed. Read this page, and call us if you need to.',
  not_saved: 'What you typed just now is not saved',
  answer_missing: 'Answer this question',
  consent:
    'I agree that you can keep this answer, and use it to support me. I can change my mind at any time.',
  consent_missing: 'Tick the box to agree, or leave this answer empty',
  too_many_tries: 'Too many wrong links have been tried. Wait ten minutes, or call us.',
  not_stored: 'We could not save that. It is not your fault. Try again, or call us.',
  keep_private: 'This page is only for you. Do not share its link.',
  link_ended: 'This link does not work. It may be an old one. Call us, and we will help.',
};

export type PageWord = keyof typeof PAGE_WORDS | keyof typeof LABELS;

/** `not_checked` is set until someone who speaks the language has read its file. */
export type LearnerWords = Record<keyof typeof TEXT_MESSAGES | PageWord | 'not_checked', string>;

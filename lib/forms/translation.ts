/** The words that a welcome page's language gives to its form. */

/** Each is also a field of a language's file. */
export type FormWords = Record<
  | 'send_button'
  | 'sending'
  | 'optional'
  | 'error'
  | 'problem_heading'
  | 'check_heading'
  | 'check_advice'
  | 'send_anyway'
  | 'not_sent_heading'
  | 'not_sure_heading'
  | 'no_signal'
  | 'no_reply'
  | 'too_many'
  | 'too_long'
  | 'our_fault'
  | 'answers_below'
  | 'try_again'
  | 'or_phone'
  | 'answers_kept'
  | 'clear_form'
  | 'your_reference'
  | 'keep_reference'
  | 'next_heading'
  | 'to_change'
  | 'start_again',
  string
>;

/** In English these come from the form's definition, its checks and its page. */
export type CallbackWords = Record<
  | 'name_label'
  | 'name_missing'
  | 'phone_label'
  | 'phone_missing'
  | 'phone_wrong'
  | 'phone_unusual'
  | 'language_label'
  | 'language_hint'
  | 'privacy_link'
  | 'thanks_heading'
  | 'next_step'
  | 'office_closed',
  string
>;

export interface Translation {
  /** Such as `ar`. Also the address of its welcome page. */
  code: string;
  dir: 'ltr' | 'rtl';
  /** In English, as the office sees it. */
  name: string;
  own_name: string;
  words: FormWords & CallbackWords;
}

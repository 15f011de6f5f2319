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

export type LearnerWords = Record<keyof typeof TEXT_MESSAGES | keyof typeof LABELS, string>;

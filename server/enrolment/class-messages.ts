/** Telling the people in a class: by e-mail where that can go, and otherwise by a text from the staff. */
import { isDeepStrictEqual } from 'node:util';
import type { HistoryEntry } from '../store/history';
import { isOnItsWay, type Audience, type Letter } from '../store/outbox';
import type { Store } from '../store/store';
import type { Submission, TextDue, Told } from '../store/submissions';
import { DAY } from '../support/time';
import { MAIL_TITLES } from './describe';
import { saveRecord } from './save';
import { LETTERS_BY_TEXT, tell } from './steps';
import { recordFor, StepRefused, takeStep, THE_WEBSITE, type Act } from './take-step';
import { toldByLetter, toldByMessage, withTextDue } from './told';

const ABOUT: Record<TextDue['about'], string> = {
  place: 'their place',
  offer: 'a free place',
  change: 'the change to their class',
  cancelled: 'their class being cancelled',
  reminder: 'their class starting',
  other: 'their class',
};

/** The same words to the same person within this time are taken for a slip. */
const SAME_MESSAGE_WITHIN = DAY;

export interface ClassMessage {
  /** There is none if this person must be texted. */
  letter?: Letter;
  text: TextDue;
}

function hasHad(
  { history, outbox }: Store,
  record: Submission,
  { letter, text }: ClassMessage,
  now: number,
): boolean {
  const told = toldByMessage(record, record.class!, text.about);
  return history.of(record.id).some(({ at, undoneAt, mailId, change }) => {
    if (undoneAt || now - at > SAME_MESSAGE_WITHIN) return false;
    // A class may be moved and moved back in a day, and then the same words are news again.
    const isKnown = isDeepStrictEqual(record.told, told);
    const mail = outbox.find(mailId);
    if (mail) {
      const isSame = isDeepStrictEqual(outbox.letter(mail.id), letter);
      return isSame && (isOnItsWay(mail) || (mail.state === 'sent' && isKnown));
    }
    const queued = change?.textDue?.[1] as TextDue | null | undefined;
    const isSame =
      queued &&
      (text.about === 'other' || queued.about === text.about) &&
      (queued.words ?? '').includes(text.words ?? '');
    return !letter && isSame && (record.textDue || isKnown);
  });
}

/** Gives the step's entry in the history, or undefined if they have had this message already. */
export function messagePerson(store: Store, act: Act, message: ClassMessage): number | undefined {
  const { letter, text } = message;
  if (hasHad(store, recordFor(store, act), message, act.now ?? Date.now())) return undefined;
  return takeStep(store, act, (record, now) => {
    if (!letter) {
      return {
        what: `Listed them to be texted about ${ABOUT[text.about]}`,
        set: { textDue: withTextDue(record, text) },
      };
    }
    const told = toldByMessage(record, record.class!, text.about);
    const mailId = store.outbox.sendLetter(
      record.id,
      'class',
      { ...letter, told, textInstead: text },
      now,
    );
    return { what: `Wrote to them about ${ABOUT[text.about]}`, mailId };
  });
}

const TEXTED = 'Texted them';

/** Whether an entry of the history says that a text went. */
export function isText({ what }: HistoryEntry): boolean {
  return what.startsWith(TEXTED) || LETTERS_BY_TEXT.includes(what);
}

/** Staff say that they have sent a text, or have told the person in some other way. */
export function markTold(
  store: Store,
  act: Act,
  about: TextDue['about'] | 'hello',
  how: 'text' | 'other',
): number {
  if (about === 'place' || about === 'offer')
    return tell(store, act, about, how === 'text' ? how : undefined);
  return takeStep(store, act, (record) => {
    if (about === 'hello') return { what: TEXTED };
    if (!record.class) throw new StepRefused('They are in no class.');
    return {
      what:
        how === 'text'
          ? `${TEXTED} about ${ABOUT[about]}`
          : `Told them in another way about ${ABOUT[about]}`,
      set: { told: toldByMessage(record, record.class, about), textDue: null },
    };
  });
}

const ABOUT_THEIR_CLASS: Audience[] = ['class', 'deposit', 'offer', 'place'];

/** The history says what was stopped and quotes the staff's own words to the class, which they may want again. */
export function stopUnsent(store: Store, record: Submission, why: string): void {
  const { id, textDue } = record;
  const mails = store.outbox
    .about(id)
    .filter((mail) => ABOUT_THEIR_CLASS.includes(mail.audience) && isOnItsWay(mail));
  const tellHistory = (message: string, words?: string): number =>
    store.history.add(
      id,
      {
        who: THE_WEBSITE,
        what: `Stopped ${message}, because ${why}${words ? `. It said: “${words}”` : ''}`,
      },
      Date.now(),
    );
  for (const mail of mails) {
    store.outbox.cancelOne(mail.id);
    tellHistory(
      `an email that had not gone (${MAIL_TITLES[mail.audience].toLowerCase()})`,
      store.outbox.storedLetter(mail.id)?.textInstead?.words,
    );
  }
  if (!textDue) return;
  // A text may have gone without being ticked off, so they may believe that the class is cancelled.
  const told: Told | null =
    textDue.about === 'cancelled'
      ? { ...(record.told ?? toldByLetter(record.class!)), isOff: true }
      : (record.told ?? null);
  saveRecord(store, { ...record, told, textDue: null });
  tellHistory('a text that was not ticked off', textDue.words);
}

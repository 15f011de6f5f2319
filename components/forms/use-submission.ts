/** A form's state: checking it, sending it in place, and keeping it through a reload. */
import { useEffect, useLayoutEffect, useState, type RefObject, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { CHECKED, fieldsOf, HONEYPOT, SUBMISSION_ID } from '@/lib/forms/definitions';
import { asChecked, doubtsAbout } from '@/lib/forms/doubts';
import { send, type Sent } from '@/lib/forms/send';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { validate, type Answers, type Errors } from '@/lib/forms/validate';
import { goTo } from './focus';
import type { OnChange } from './FormField';
import { forget, keepInTab, memoryKey, recall } from './memory';
import type { Setback } from './notices';
import { offerReference } from './offered-reference';
import { hasComeBack, restoreAnswers } from './restore';
import { owesDeposit } from './Thanks';

interface Start {
  form: FormName;
  settings: FormSettings;
  answers?: Answers;
  setback?: Setback;
  closedClassOf?: string;
}

interface State {
  /** The answers as they were typed, with the hidden fields. */
  answers: Answers;
  setback: Setback;
  /** How many presses of Send have had their answer. */
  tries: number;
  isSending?: boolean;
  wasRestored?: boolean;
  closedClassOf?: string;
  sent?: Sent;
}

interface Submission {
  state: State;
  change: OnChange;
  submit: (event: SubmitEvent) => void;
  startAgain: () => void;
}

/** `crypto.randomUUID` is missing from older phones. */
function newId(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
}

function emptyAnswers({ translation }: FormSettings): Answers {
  return translation ? { language: translation.own_name } : {};
}

function onScreen(element: HTMLFormElement): Answers {
  return Object.fromEntries(new FormData(element)) as Answers;
}

/** The messages that still apply. None is added or reworded while the visitor is typing. */
function remaining(shown: Errors | undefined, now: Errors, edited: string): Errors | undefined {
  const left = Object.entries(shown ?? {}).filter(([name]) => name !== edited || now[name]);
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

/** The reference goes in the deposit panel only if there is a deposit to pay. */
function offerIfOwed(form: FormName, settings: FormSettings, sent: Sent): void {
  if (owesDeposit({ form, settings, sent })) offerReference(sent.reference);
}

function hasTyping(form: FormName, answers: Answers, given: Answers): boolean {
  return fieldsOf(form).some(
    ({ name, type }) => type !== 'select' && answers[name] && answers[name] !== given[name],
  );
}

/** Joins what the page came with, what its boxes hold now, and what the tab has kept. */
function stateOnArrival(
  form: FormName,
  settings: FormSettings,
  first: State,
  shown: Answers,
): State {
  const key = memoryKey(form, settings);
  const { sent, ...memory } = recall(key);
  if (sent && hasComeBack() && !hasTyping(form, shown, first.answers)) {
    offerIfOwed(form, settings, sent);
    return { ...first, sent };
  }
  // Whoever follows a link here wants the form, and may be the computer's next user.
  if (sent) forget(key);

  const { answers, closedClassOf } = restoreAnswers(form, settings, {
    given: first.answers,
    onScreen: shown,
    memory,
  });
  answers[SUBMISSION_ID] ||= newId();
  // A lost reply for one course says nothing about the next.
  const mayHaveArrived = memory.mayHaveArrived && memory.answers?.coursename === answers.coursename;
  // A link's course must outlive a reload too, or the course that was kept would come back.
  if (memory.answers || hasTyping(form, answers, first.answers))
    keepInTab(key, { answers, link: location.search, mayHaveArrived });
  return {
    ...first,
    answers,
    closedClassOf,
    setback: mayHaveArrived ? { failure: 'unknown' } : first.setback,
    wasRestored: fieldsOf(form).some(({ name }) => memory.answers?.[name]),
  };
}

export function useSubmission(
  start: Start,
  formRef: RefObject<HTMLFormElement | null>,
): Submission {
  const { form, settings } = start;
  const key = memoryKey(form, settings);
  const [first] = useState<State>(() => ({
    answers: { ...emptyAnswers(settings), ...start.answers },
    setback: start.setback ?? {},
    tries: 0,
    closedClassOf: start.closedClassOf,
  }));
  const [state, setState] = useState(first);
  const update = (changes: Partial<State>): void =>
    setState((before) => ({ ...before, ...changes }));

  useLayoutEffect(() => {
    // Strict mode runs this twice, and the thanks may have replaced the form by then.
    if (!formRef.current) return;
    setState(stateOnArrival(form, settings, first, onScreen(formRef.current)));
  }, [first, form, formRef, settings]);

  // Back shows the page just as it was left, though its answers may since have been sent or cleared.
  useEffect(() => {
    let keptOnLeaving = '';
    function noteKept(): void {
      keptOnLeaving = JSON.stringify(recall(key));
    }
    function catchUp({ persisted }: PageTransitionEvent): void {
      if (!persisted || JSON.stringify(recall(key)) === keptOnLeaving) return;
      offerReference('');
      setState(stateOnArrival(form, settings, first, {}));
    }
    addEventListener('pagehide', noteKept);
    addEventListener('pageshow', catchUp);
    return () => {
      removeEventListener('pagehide', noteKept);
      removeEventListener('pageshow', catchUp);
    };
  }, [first, form, key, settings]);

  function remember(answers: Answers, mayHaveArrived = state.setback.failure === 'unknown'): void {
    keepInTab(key, { answers, link: location.search, mayHaveArrived });
  }

  const change: OnChange = ({ currentTarget: control }) => {
    // Autofill changes several boxes at once, so all of them are read.
    const answers = { ...state.answers, ...onScreen(formRef.current!) };
    if (control.name === 'coursename') answers.class = '';
    remember(answers, state.isSending || undefined);

    const checked = validate(form, answers, settings.options);
    const setback = {
      ...state.setback,
      errors: remaining(state.setback.errors, checked.errors, control.name),
      doubts: remaining(
        state.setback.doubts,
        { ...checked.errors, ...doubtsAbout(checked.answers) },
        control.name,
      ),
    };
    // The page above shrinks as an error goes, and the box should stay under the visitor's finger.
    const { top } = control.getBoundingClientRect();
    flushSync(() => update({ answers, setback }));
    if (control.isConnected) scrollBy(0, control.getBoundingClientRect().top - top);
  };

  function finishTry(changes: Partial<State>): void {
    setState((before) => ({ ...before, ...changes, isSending: false, tries: before.tries + 1 }));
  }

  function emptied(): Partial<State> {
    const answers = { ...emptyAnswers(settings), [SUBMISSION_ID]: newId() };
    return { answers, setback: {}, wasRestored: false, closedClassOf: undefined };
  }

  function showSending(typed: Answers): void {
    // The notice goes, and with it the button that may have been pressed.
    flushSync(() => update({ answers: typed, setback: {}, isSending: true }));
    const button = formRef.current!.querySelector<HTMLElement>('.form-send button')!;
    button.focus({ preventScroll: true });
    button.scrollIntoView({ block: 'center' });
  }

  async function checkAndSend(): Promise<void> {
    const typed = { ...state.answers, ...onScreen(formRef.current!) };
    const { answers, errors } = validate(form, typed, settings.options);
    if (Object.keys(errors).length > 0) return finishTry({ answers: typed, setback: { errors } });

    const doubts = doubtsAbout(answers, typed[CHECKED]);
    if (Object.keys(doubts).length > 0) {
      typed[CHECKED] = asChecked(answers);
      remember(typed);
      return finishTry({ answers: typed, setback: { doubts } });
    }

    // This is noted first, in case the page is reloaded while it waits.
    remember(typed, true);
    showSending(typed);
    const caught = typed[HONEYPOT];
    const fields = {
      ...answers,
      [SUBMISSION_ID]: typed[SUBMISSION_ID]!,
      ...(caught && { [HONEYPOT]: caught }),
    };
    const { reference, waitingList, classClosed, ...setback } = await send(
      form,
      fields,
      settings.receiverUrl,
    );
    if (!reference) {
      keepInTab(key, { ...recall(key), mayHaveArrived: setback.failure === 'unknown' });
      return finishTry({ setback });
    }
    const sent = {
      reference,
      waitingList,
      classClosed,
      course: answers.coursename,
      class: answers.class,
    };
    keepInTab(key, { sent });
    offerIfOwed(form, settings, sent);
    finishTry({ ...emptied(), sent });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (state.isSending) return;
    // React shows the error screen only for what is thrown while it renders.
    checkAndSend().catch((error) =>
      setState(() => {
        throw error;
      }),
    );
  }

  /** This also takes the answers off a shared computer's screen. */
  function startAgain(): void {
    if (state.isSending) return;
    forget(key);
    offerReference('');
    flushSync(() => update({ ...emptied(), sent: undefined }));
    goTo(formRef.current!.querySelector('.form-control')!);
  }

  return { state, change, submit, startAgain };
}

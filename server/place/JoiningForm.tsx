import type { ReactElement, ReactNode } from 'react';
import { JoiningQuestions, wordingOf } from '@/components/forms/JoiningQuestions';
import type { JoiningError } from '@/lib/forms/joining';
import { checksumOf } from '../support/checksum';
import type { View } from './Frame';
import { typedAnswers, type Typed } from './posts';

/** A joining form that comes back to whoever has just sent it. Nothing else ever fills one in. */
export interface Returned {
  typed: Typed;
  errors?: Record<string, JoiningError>;
}

function translatedLines({
  site,
  voice: { translation },
}: View): Record<string, string> | undefined {
  return translation && (site.joiningLines?.[translation.code] ?? {});
}

function inWords(error: JoiningError, { voice }: View): ReactNode {
  return error === 'too_long' ? voice.formWords.too_long : voice.say(error);
}

export function ErrorSummary({
  errors,
  ...view
}: View & Required<Pick<Returned, 'errors'>>): ReactElement {
  return (
    <div className="form-notice" role="alert">
      <h2>{view.voice.formWords.problem_heading}</h2>
      <ul className="plain-list form-summary">
        {view.site
          .joiningForm!.filter(({ name }) => errors[name])
          .map((asked) => {
            const { show, writing } = wordingOf(asked, translatedLines(view));
            return (
              <li key={asked.name}>
                <a href={`#${asked.name}`}>
                  <span>
                    <span {...writing}>{show(asked.question)}</span>{' '}
                    {inWords(errors[asked.name]!, view)}
                  </span>
                </a>
              </li>
            );
          })}
      </ul>
    </div>
  );
}

export function JoiningForm({
  returned,
  action,
  ...view
}: View & { returned?: Returned; action: string }): ReactElement {
  const { site, voice } = view;
  const errors = Object.entries(returned?.errors ?? {}).map(([name, error]) => [
    name,
    inWords(error, view),
  ]);
  return (
    <form id="joining" className="form-panel screen-only" method="post" action={action}>
      <h2>{voice.say('joining_heading')}</h2>
      <input type="hidden" name="asked" value={checksumOf(site.joiningForm)} />
      <JoiningQuestions
        questions={site.joiningForm!}
        words={voice.formWords}
        consent={voice.say('consent')}
        lines={translatedLines(view)}
        typed={returned?.typed}
        errors={Object.fromEntries(errors)}
      />
      <div className="form-send">
        <button className="button">{voice.say('joining_send')}</button>
      </div>
    </form>
  );
}

/** Gives answers back when there is no longer a form to put them in, so that they can be read out on the phone. */
export function WhatTheyTyped({ typed, ...view }: View & { typed: Typed }): ReactElement | null {
  const answers = typedAnswers(view.site, typed);
  if (answers.length === 0) return null;
  return (
    <section className="form-panel">
      <h2>{view.voice.say('you_typed')}</h2>
      <dl className="place-facts">
        {answers.map(([asked, answer]) => {
          const { show, writing } = wordingOf(asked, translatedLines(view));
          return (
            <div key={asked.name}>
              <dt {...writing}>{show(asked.question)}</dt>
              <dd dir="auto">{asked.choices.includes(answer) ? show(answer) : answer}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { JoiningQuestions, wordingOf } from '@/components/forms/JoiningQuestions';
import { withNumbersInOrder } from '@/components/forms/numbers-in-order';
import type { JoiningError } from '@/lib/forms/joining';
import { checksumOf } from '../support/checksum';
import type { View } from './Frame';
import type { Typed, TypedAnswer } from './posts';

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

/** Gives back the answers that no form on the page can hold, so that they can be copied or read out. */
export function NotSaved({
  answers,
  ...view
}: View & { answers: TypedAnswer[] }): ReactElement | null {
  if (answers.length === 0) return null;
  return (
    <section className="form-panel">
      <h2>{view.voice.say('not_saved')}</h2>
      <div className="place-facts">
        {answers.map(({ asked, answer }, at) => {
          const wording = asked && wordingOf(asked, translatedLines(view));
          return (
            <div key={at}>
              {wording && (
                <p className="quiet" {...wording.writing}>
                  {wording.show(asked.question)}
                </p>
              )}
              <strong className="place-typed">
                <bdi>
                  {wording && asked.choices.includes(answer)
                    ? wording.show(answer)
                    : withNumbersInOrder(answer)}
                </bdi>
              </strong>
            </div>
          );
        })}
      </div>
    </section>
  );
}

/** The joining form's questions, for a learner's own page and for the editor's preview. */
import type { ReactElement, ReactNode } from 'react';
import { consentName, type JoiningQuestion } from '@/lib/forms/joining';
import type { FormWords } from '@/lib/forms/translation';
import { ENGLISH } from '@/lib/model/writing';

interface Props {
  questions: JoiningQuestion[];
  words: FormWords;
  consent: ReactNode;
  /** Set for a page in another language: the translation of each line, by its English. */
  lines?: Record<string, string>;
  typed?: Record<string, string>;
  errors?: Record<string, ReactNode>;
}

/** A question is translated whole or not at all. */
export function wordingOf(
  { question, help, choices }: JoiningQuestion,
  lines?: Record<string, string>,
): { show: (line: string) => string; writing?: { lang: string; dir: 'ltr' } } {
  if (!lines) return { show: String };
  const isWhole = [question, help, ...choices].every((line) => !line || Object.hasOwn(lines, line));
  return isWhole
    ? { show: (line) => lines[line]! }
    : { show: String, writing: { lang: ENGLISH, dir: 'ltr' } };
}

function JoiningField({
  asked,
  words,
  consent,
  lines,
  typed = {},
  errors = {},
}: Props & { asked: JoiningQuestion }): ReactElement {
  const { name, question, help, choices, isOptional, isPrivate } = asked;
  const { show, writing } = wordingOf(asked, lines);
  const error = errors[name];
  return (
    <fieldset
      id={name}
      className={`form-question form-choices${error ? ' form-question-wrong' : ''}`}
      aria-describedby={`${name}-help`}
    >
      <legend id={`${name}-label`}>
        <span {...writing}>{show(question)}</span>
        {isOptional && <span className="form-optional">{` (${words.optional})`}</span>}
      </legend>
      <div id={`${name}-help`}>
        {help && (
          <p className="form-hint" {...writing}>
            {show(help)}
          </p>
        )}
        {error && (
          <p className="form-error">
            <span className="visually-hidden">{`${words.error}:`}</span> {error}
          </p>
        )}
      </div>
      {choices.map((choice) => (
        <label key={choice} className="form-choice">
          <input type="radio" name={name} value={choice} defaultChecked={typed[name] === choice} />
          <span {...writing}>{show(choice)}</span>
        </label>
      ))}
      {choices.length === 0 && (
        <textarea
          name={name}
          className="form-control"
          rows={3}
          dir="auto"
          defaultValue={typed[name]}
          aria-labelledby={`${name}-label`}
          aria-invalid={Boolean(error)}
        />
      )}
      {isPrivate && (
        <label className="form-choice">
          <input
            type="checkbox"
            name={consentName(asked)}
            defaultChecked={Boolean(typed[consentName(asked)])}
          />
          <span>{consent}</span>
        </label>
      )}
    </fieldset>
  );
}

export function JoiningQuestions(props: Props): ReactElement[] {
  return props.questions.map((asked) => <JoiningField key={asked.name} {...props} asked={asked} />);
}

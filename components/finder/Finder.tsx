import type { ReactElement, ReactNode } from 'react';
import type { Course } from '@/lib/model/courses';
import {
  QUESTION_NAMES,
  QUESTIONS,
  stepId,
  type FinderChoices,
} from '@/lib/model/finder/questions';
import { recommend } from '@/lib/model/finder/recommend';
import styles from './Finder.module.css';
import { FinderResults } from './FinderResults';

const ASKED = QUESTION_NAMES.map(
  (name): { legend: string; answers: Record<string, string> } => QUESTIONS[name],
);

/** Every list of answers that can follow these ones, to one question or more. */
function stepsAfter(given: string[]): string[][] {
  return Object.keys(ASKED[given.length]?.answers ?? {}).flatMap((answer) => [
    [...given, answer],
    ...stepsAfter([...given, answer]),
  ]);
}

function Question({ given }: { given: string[] }): ReactElement {
  const { legend, answers } = ASKED[given.length]!;
  return (
    <>
      <h2>
        <small>{`Question ${given.length + 1} of ${ASKED.length}`}</small> {legend}
      </h2>
      <ul className={`plain-list ${styles.choices}`}>
        {Object.entries(answers).map(([answer, label]) => (
          <li key={answer}>
            <a href={`#${stepId([...given, answer])}`}>{label}</a>
          </li>
        ))}
      </ul>
    </>
  );
}

function AnswersSoFar({ given }: { given: string[] }): ReactElement {
  return (
    <div className={styles.given}>
      <h3>You said</h3>
      <ul className="plain-list">
        {given.map((answer, index) => (
          <li key={index}>
            {ASKED[index]!.answers[answer]}{' '}
            <a href={`#${stepId(given.slice(0, index))}`} className="screen-only">
              Change<span className="visually-hidden">{` answer ${index + 1}`}</span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  courses: Course[];
  /** Shown under the first question. */
  children: ReactNode;
}

/**
 * Every question and result is in the page, and each answer is a link to the next, which `:target`
 * shows. So it needs no script and no further download, and Back undoes one answer. The steps are
 * so alike that, compressed, they weigh only a few kilobytes.
 */
export function Finder({ courses, children }: Props): ReactElement {
  return (
    <div id="results" className={styles.finder} data-finder="">
      {stepsAfter([]).map((given) => {
        const [confidence, goal, time] = given;
        return (
          <div key={stepId(given)} id={stepId(given)} tabIndex={-1}>
            {given.length < ASKED.length ? (
              <Question given={given} />
            ) : (
              <FinderResults
                results={recommend(courses, { confidence, goal, time } as FinderChoices)}
              />
            )}
            <AnswersSoFar given={given} />
          </div>
        );
      })}
      {/* Last, because without `:has()` a style can hide only what follows the target. */}
      <div id={stepId([])} tabIndex={-1}>
        <Question given={[]} />
        {children}
      </div>
    </div>
  );
}

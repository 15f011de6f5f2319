import type { ReactElement } from 'react';
import type { FinderQuestion as Question } from '@/lib/model/finder/table';
import styles from './Finder.module.css';

interface Props {
  question: Question;
  number: number;
  unanswered: boolean;
}

export function FinderQuestion({ question, number, unanswered }: Props): ReactElement {
  const { name, legend, answers } = question;
  const errorId = `${name}-error`;
  return (
    <fieldset
      className={styles.question}
      data-unanswered={unanswered ? '' : undefined}
      aria-describedby={unanswered ? errorId : undefined}
    >
      <legend>{`${number}. ${legend}`}</legend>
      {unanswered && (
        <p id={errorId} className={styles.error}>
          Choose the answer that is nearest for you.
        </p>
      )}
      <div>
        {Object.entries(answers).map(([value, label]) => (
          <label key={value}>
            <input type="radio" name={name} value={value} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

'use client';

import {
  useEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import type { FinderTable } from '@/lib/model/finder/table';
import styles from './Finder.module.css';
import { FinderQuestion } from './FinderQuestion';
import { FinderResults } from './FinderResults';
import { pushQuery, useQuery } from './useQuery';

interface Props {
  table: FinderTable;
  /** Shown until there are results, and so always when JavaScript is off. */
  children: ReactNode;
}

/** A real GET form: sent before React arrives, it reloads the page with the answers in its address. */
export function Finder({ table, children }: Props): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const outcome = useRef<HTMLDivElement>(null);
  const [sends, setSends] = useState(0);
  const query = useQuery();
  const given = new URLSearchParams(query);
  const answers = table.questions.map(({ name }) => given.get(name));
  const results = table.results[answers.join()];
  const asked = table.questions.some(({ name }) => given.has(name)) || sends > 0;

  // The radios are uncontrolled, so that a choice made before React arrives is kept.
  useEffect(() => {
    const inAddress = new URLSearchParams(query);
    for (const radio of form.current!.querySelectorAll('input')) {
      if (inAddress.has(radio.name)) radio.checked = inAddress.get(radio.name) === radio.value;
    }
  }, [query]);

  useEffect(() => {
    const unanswered = form.current!.querySelector<HTMLElement>('[data-unanswered]');
    const target = unanswered ?? outcome.current;
    target?.scrollIntoView();
    (unanswered?.querySelector('input') ?? target)?.focus({ preventScroll: true });
  }, [query, sends]);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    const chosen = [...new FormData(form.current!)].map(([name, value]) => [name, String(value)]);
    pushQuery(new URLSearchParams(chosen));
    setSends(sends + 1);
  }

  return (
    <div className={styles.finder} data-needs-runtime>
      <form ref={form} className="needs-script screen-only" onSubmit={submit}>
        {table.questions.map((question, index) => (
          <FinderQuestion
            key={question.name}
            question={question}
            number={index + 1}
            unanswered={asked && !Object.hasOwn(question.answers, answers[index] ?? '')}
          />
        ))}
        <button type="submit" className="button">
          Show my courses
        </button>
      </form>
      {results?.length ? (
        <div
          ref={outcome}
          tabIndex={-1}
          role="region"
          aria-labelledby="finder-results"
          className={styles.outcome}
        >
          <FinderResults results={results} courses={table.courses} />
        </div>
      ) : (
        children
      )}
    </div>
  );
}

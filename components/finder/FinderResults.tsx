import type { ReactElement } from 'react';
import { NextStart } from '@/components/dates/Dated';
import { WithNames } from '@/components/ui/Names';
import { feeText } from '@/lib/model/fees';
import type { Recommendation } from '@/lib/model/finder/recommend';
import { enrolHref } from '@/lib/model/fixed-pages';
import styles from './Finder.module.css';

const CAVEATS = {
  'takes longer': 'This one takes longer than a few weeks.',
  'other subject': 'This is not the subject you chose, but you could start with it.',
};

function Result({ course, caveat, buildsOn }: Recommendation): ReactElement {
  const facts = {
    Takes: course.duration.text,
    Fee: feeText(course),
    'Next start': <NextStart course={course} />,
    'Builds on': buildsOn.map(({ title }) => title).join(', '),
  };
  return (
    <li className="flow" data-subject={course.subject}>
      <h3>
        <a href={course.href} translate="no">
          {course.full_name}
        </a>
      </h3>
      <p>
        <WithNames>{course.good_for}</WithNames>
      </p>
      {caveat && <p className={styles.caveat}>{CAVEATS[caveat]}</p>}
      <dl>
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <WithNames>{value}</WithNames>
              </dd>
            </div>
          ))}
      </dl>
      <a className="button" href={enrolHref(course.form_value)}>
        Enrol here<span className="visually-hidden" translate="no">{`: ${course.full_name}`}</span>
      </a>
    </li>
  );
}

export function FinderResults({ results }: { results: Recommendation[] }): ReactElement {
  if (results.length === 0) return <h2>No course fits those answers yet. Please talk to us.</h2>;
  return (
    <>
      <h2>Courses that could suit you</h2>
      <ol className={`plain-list ${styles.results}`}>
        {results.map((result) => (
          <Result key={result.course.href} {...result} />
        ))}
      </ol>
    </>
  );
}

import type { ReactElement } from 'react';
import { fieldId } from '@/lib/forms/definitions';
import type { FormSettings } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import { groupBy } from '@/lib/model/entries';
import { Question } from './Question';

interface Props {
  settings: FormSettings;
  answers: Answers;
}

/** Every class, under its course. Once the course is known, the others' are put away. */
export function ClassQuestion({
  settings: { classes = [], options },
  answers,
}: Props): ReactElement | null {
  if (classes.length === 0) return null;
  const id = fieldId('application', 'class');
  return (
    <Question
      id={id}
      label="Class"
      optional
      hint="If none of the dates suit you, choose “Any date”."
    >
      {(wiring) => (
        <select {...wiring} name="class" defaultValue={answers.class ?? ''}>
          <option value="">Any date</option>
          {groupBy(classes, ({ course }) => course).map(([course, members]) => {
            const isChosen = members.some(({ name }) => name === answers.class);
            const away = Boolean(answers.coursename) && answers.coursename !== course && !isChosen;
            const label = options.coursename.options.find(({ value }) => value === course)?.label;
            return (
              // Safari shows a hidden group, so it is disabled too.
              <optgroup
                key={course}
                label={label}
                data-course={course}
                hidden={away}
                disabled={away}
                suppressHydrationWarning
              >
                {members.map(({ name, label: when, full }) => (
                  <option key={name} value={name}>
                    {full ? `${when} (full: waiting list)` : when}
                  </option>
                ))}
              </optgroup>
            );
          })}
        </select>
      )}
    </Question>
  );
}

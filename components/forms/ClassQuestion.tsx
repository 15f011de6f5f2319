import type { ReactElement } from 'react';
import { CLASSES_OF, fieldId } from '@/lib/forms/definitions';
import type { ClassOption } from '@/lib/forms/settings';
import type { OnChange } from './FormField';

const ID = fieldId('application', 'class');

interface Props {
  /** The classes of the chosen course. */
  classes: ClassOption[];
  /** The name of one of them, or '' for any date. */
  chosen: string;
  /** Whether the visitor chose a class, or followed a link to one, that is no longer open. */
  hasClosed?: boolean;
  onChange: OnChange;
}

function ClosedNote({ hasOthers }: { hasOthers: boolean }): ReactElement {
  const advice = hasOthers
    ? 'Choose another, or “Any date”.'
    : 'You can still apply. We will talk to you about dates.';
  return (
    <p
      key={advice}
      className="form-closed"
    >{`The class that you chose is no longer taking applications. ${advice}`}</p>
  );
}

/** These are radio buttons, since a drop-down list on a phone cuts off the end of each choice. */
export function ClassQuestion({
  classes,
  chosen,
  hasClosed,
  onChange,
}: Props): ReactElement | null {
  if (classes.length === 0) return hasClosed ? <ClosedNote hasOthers={false} /> : null;
  const choices: Pick<ClassOption, 'name' | 'label' | 'where' | 'full'>[] = [
    ...classes,
    { name: '', label: 'Any date', full: false },
  ];
  return (
    <fieldset className="form-question form-choices" aria-describedby={`${ID}-description`}>
      <legend>Class</legend>
      <input type="hidden" name={CLASSES_OF} value={classes[0]!.course} />
      <div id={`${ID}-description`}>
        {hasClosed ? (
          <ClosedNote hasOthers />
        ) : (
          <p className="form-hint">If none of the dates suit you, choose “Any date”.</p>
        )}
      </div>
      {choices.map(({ name, label, where, full }, index) => (
        <label key={name} className="form-choice">
          <input
            id={index === 0 ? ID : undefined}
            type="radio"
            name="class"
            value={name}
            checked={name === chosen}
            onChange={onChange}
          />
          <span>
            <span>{label}</span>
            {where && <span className="form-hint">{` ${where}`}</span>}
            {full && <strong> Full: join the waiting list</strong>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

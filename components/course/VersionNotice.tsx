import type { ReactElement } from 'react';
import { Callout } from '@/components/ui/Callout';
import { Prose } from '@/components/ui/Prose';
import type { Content } from '@/lib/model/content';
import type { Certification } from '@/lib/model/courses';

interface Props {
  course: Certification;
  messages: Content['messages'];
}

/** Warns that an exam has closed, will close or has a new name. Nothing, if none of these. */
export function VersionNotice({ course, messages }: Props): ReactElement | null {
  const { state, closes_on, successor, new_name, replaced_by } = course.version;
  if (state === 'open' && !new_name) return null;
  const when = `${state === 'closing' ? 'closes' : 'closed'}${closes_on ? ` on ${closes_on.text}` : ''}`;
  return (
    <Callout tone={state === 'closed' || state === 'discontinued' ? 'caution' : 'help'}>
      {state === 'discontinued' && (
        <>
          <p>
            <strong>This exam {when}.</strong>{' '}
            {replaced_by && (
              <>
                <a href={replaced_by.href}>{replaced_by.label}</a> has replaced it.
              </>
            )}
          </p>
          <Prose html={messages['Exam no longer offered'].html} />
        </>
      )}
      {(state === 'closed' || state === 'closing') && (
        <>
          <p>
            <strong>One version of this exam {when}.</strong>
            {successor && ` The version after it is ${successor}.`}
          </p>
          <Prose html={messages['Exam version closed'].html} />
        </>
      )}
      {new_name && (
        <p>
          <strong>
            {course.title} is now called {new_name}.
          </strong>{' '}
          {messages['Exam renamed'].text}
        </p>
      )}
    </Callout>
  );
}

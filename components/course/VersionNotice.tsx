import type { ReactElement } from 'react';
import { Callout } from '@/components/ui/Callout';
import { Name, WithNames } from '@/components/ui/Names';
import { Prose } from '@/components/ui/Prose';
import type { Content } from '@/lib/model/content';
import type { Certification, ExamVersion } from '@/lib/model/courses';

interface Props {
  course: Certification;
  messages: Content['messages'];
}

function sentenceFor({ state, closes_on, successor }: ExamVersion): string {
  if (state === 'discontinued') return closes_on ? `The last exam was on ${closes_on.text}.` : '';
  if (state === 'closing') {
    const next = successor ? ` The version after it is ${successor}.` : '';
    return `You can sit this version of the exam until ${closes_on!.text}.${next}`;
  }
  return successor
    ? `The exam version that you can sit today is ${successor}. The figures in Course Info are for the version before it.`
    : 'The figures in Course Info are for an earlier version of the exam.';
}

/** Which version of an exam can be sat, and any new name. Nothing, if neither has changed. */
export function VersionNotice({ course, messages }: Props): ReactElement | null {
  const { state, new_name } = course.version;
  if (state === 'open' && !new_name) return null;
  const sentence = state !== 'open' && sentenceFor(course.version);
  const advice = state === 'discontinued' ? 'Exam no longer offered' : 'Exam version closed';
  return (
    <Callout>
      {new_name && (
        <p>
          <strong>
            <Name>{course.title}</Name> is now called <Name>{new_name}</Name>.
          </strong>{' '}
          {messages['Exam renamed'].text}
        </p>
      )}
      {sentence && (
        <p>
          <WithNames>{sentence}</WithNames>
        </p>
      )}
      {state !== 'open' && <Prose html={messages[advice].html} />}
    </Callout>
  );
}

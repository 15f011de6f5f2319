import { PenLine } from 'lucide';
import type { ReactElement } from 'react';
import type { Adoption, Content } from '@/lib/model/content';
import { Callout } from './Callout';
import { Prose } from './Prose';

export function reviewLine({ review_date }: Adoption): string {
  return `Review date: ${review_date?.text ?? 'not set yet'}`;
}

interface Props {
  paper: Adoption;
  messages: Content['messages'];
}

export function AdoptionNotice({ paper, messages }: Props): ReactElement {
  if (paper.adopted) {
    return (
      <p>
        Adopted by the trustees on {paper.adopted.text}. {reviewLine(paper)}.
      </p>
    );
  }
  return (
    <Callout tone="caution" icon={PenLine}>
      <Prose html={messages['Draft not adopted'].html} />
      {paper.review_date && <p>{reviewLine(paper)}.</p>}
    </Callout>
  );
}

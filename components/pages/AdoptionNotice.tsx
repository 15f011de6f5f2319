import { PenLine } from 'lucide';
import type { ReactElement } from 'react';
import { Callout } from '@/components/ui/Callout';
import { Prose } from '@/components/ui/Prose';
import type { Adoption, Content } from '@/lib/content/model';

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

import type { ReactElement } from 'react';
import { ClassList } from '@/components/dates/ClassList';
import { PageFrame, type PageProps } from '@/components/layout/PageFrame';
import { Callout } from '@/components/ui/Callout';
import { JumpLinks } from '@/components/ui/JumpLinks';
import { Prose } from '@/components/ui/Prose';
import { Titled } from '@/components/ui/Titled';
import { formatDay } from '@/lib/model/dates';
import { groupBy } from '@/lib/model/entries';

export function ClassDatesPage({
  content: { fixed, classes, courses, messages },
  trail,
}: PageProps): ReactElement {
  const months = groupBy(classes, ({ starts }) =>
    formatDay(starts.iso, { month: 'long', year: 'numeric' }),
  );
  const idOf = (month: string): string => `starting-${month.toLowerCase().replace(' ', '-')}`;
  return (
    <PageFrame page={fixed['class-dates']!} trail={trail}>
      {months.length > 2 && (
        <JumpLinks
          label="Go to a month"
          links={months.map(([label]) => ({ label, href: `#${idOf(label)}` }))}
          across
        />
      )}
      {months.map(([heading, members]) => (
        <Titled
          key={heading}
          section={{ heading, id: idOf(heading) }}
          until={members.at(-1)!.starts}
        >
          <ClassList classes={members} courses={courses} />
        </Titled>
      ))}
      <Callout>
        <Prose html={messages[classes.length > 0 ? 'Other dates' : 'No class dates'].html} />
      </Callout>
    </PageFrame>
  );
}

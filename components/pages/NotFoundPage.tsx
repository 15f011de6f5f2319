import type { ReactElement } from 'react';
import { Banner } from '@/components/layout/Banner';
import type { PageProps } from '@/components/layout/PageFrame';
import { SearchForm } from '@/components/search/SearchForm';
import { Band } from '@/components/ui/Band';
import { SectionCards } from '@/components/ui/ItemCards';
import { Prose } from '@/components/ui/Prose';
import type { Content } from '@/lib/model/content';
import type { Course } from '@/lib/model/courses';
import styles from './NotFoundPage.module.css';

const NOT_FOUND = 'Oops Page Not Found';
const ALMOST_READY = 'Oops, this page is almost ready! Come back soon.';

function WaysOn({ content }: { content: Content }): ReactElement {
  return (
    <Band>
      <SectionCards section={{ ...content.fixed.home.sections['Where to start'], text: '' }} />
    </Band>
  );
}

/** A static host has one 404 page, so this holds both messages. `data-missing` on `<html>` chooses. */
export function NotFoundPage({ content }: { content: Content }): ReactElement {
  const { messages, illustrations } = content;
  const heading = (
    <>
      <span className={styles.page}>{NOT_FOUND}</span>
      <span className={styles.course}>{ALMOST_READY}</span>
    </>
  );
  return (
    <>
      <Banner heading={heading} picture={illustrations['not found']}>
        <Prose className={styles.page} html={messages['Page not found'].html} />
        <Prose className={styles.course} html={messages['Almost ready'].html} />
        <SearchForm label="Search for a page or course" />
      </Banner>
      <WaysOn content={content} />
    </>
  );
}

export function ComingSoonPage(props: PageProps & { course: Course }): ReactElement {
  const { course, content, trail } = props;
  return (
    <>
      <Banner
        trail={trail}
        label={course.full_name}
        heading={ALMOST_READY}
        picture={course.picture}
      >
        <Prose html={content.messages['Almost ready'].html} />
      </Banner>
      <WaysOn content={content} />
    </>
  );
}

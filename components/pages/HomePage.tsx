import type { ReactElement } from 'react';
import { Values, Vision, Vocation } from '@/components/home/Principles';
import { LatestNews, NextClasses } from '@/components/home/WhatsOn';
import { CallbackLink } from '@/components/layout/CallbackLink';
import { Actions } from '@/components/ui/Actions';
import { Band } from '@/components/ui/Band';
import { Figure } from '@/components/ui/Figure';
import { ItemCards } from '@/components/ui/ItemCards';
import { Prose } from '@/components/ui/Prose';
import { Steps } from '@/components/ui/Steps';
import { Titled } from '@/components/ui/Titled';
import type { Content } from '@/lib/model/content';
import { pageHref } from '@/lib/model/fixed-pages';
import styles from './HomePage.module.css';

export function HomePage({ content }: { content: Content }): ReactElement {
  const { fixed, pages } = content;
  const { heading, summary, picture, intro, body, sections } = fixed.home;
  const routes = sections['Where to start'];
  const enrolling = fixed['how-to-enrol'].sections['How enrolling works'];
  return (
    <>
      <div className={styles.hero}>
        <div className="page-width">
          <div className={`flow ${styles.words}`}>
            <h1>{heading}</h1>
            <p>{summary}</p>
            <Actions>
              <a className="button" href={pageHref('find-a-course')}>
                Find a course
              </a>
              <a className="button button-quiet" href={pageHref('how-to-enrol')}>
                How to enrol
              </a>
            </Actions>
            <CallbackLink content={content} />
          </div>
          {picture && <Figure picture={picture} sizes="(min-width: 52em) 36rem, 92vw" eager />}
        </div>
      </div>
      <Band>
        <Prose html={intro} />
        <Titled section={routes}>
          <ItemCards
            items={routes.items}
            pictureFor={({ href }) =>
              pages.find((page) => href?.split('#')[0] === page.href)?.picture
            }
          />
        </Titled>
        <NextClasses content={content} />
        <LatestNews content={content} />
      </Band>
      <Band tone="white">
        <Vision section={sections['Our Vision']} />
      </Band>
      <Band tone="dark">
        <Vocation section={sections['Our Vocation']} />
      </Band>
      <Band>
        <Values section={sections['Our Values']} />
        <Prose html={body} />
      </Band>
      <Band tone="sand">
        <Titled section={enrolling}>
          <Steps steps={enrolling.items} />
          <Actions>
            <a className="button" href={`${pageHref('how-to-enrol')}#apply`}>
              Apply now
            </a>
          </Actions>
        </Titled>
      </Band>
    </>
  );
}

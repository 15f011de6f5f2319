import type { ReactElement } from 'react';
import { FormIsland } from '@/components/forms/FormIsland';
import { Banner } from '@/components/layout/Banner';
import { inEnglish } from '@/components/layout/language';
import { Actions } from '@/components/ui/Actions';
import { Band } from '@/components/ui/Band';
import { CardList } from '@/components/ui/Card';
import { Prose } from '@/components/ui/Prose';
import { tintAt } from '@/components/ui/tints';
import { Panel, Titled } from '@/components/ui/Titled';
import type { Content, Language } from '@/lib/model/content';
import styles from './WelcomePage.module.css';
import '@/components/forms/forms.css';

const FORM_ID = 'call-me-back';

interface Props {
  content: Content;
  language: Language;
}

export function WelcomePage({ content: { fixed, forms }, language }: Props): ReactElement {
  const { heading, summary, intro, sections, words, checked, translation } = language;
  // Its description is in English.
  const picture = fixed['find-a-course'].picture && { ...fixed['find-a-course'].picture, alt: '' };
  return (
    <div className={styles.welcome}>
      <Banner heading={heading} summary={summary} picture={picture}>
        <Actions>
          <a className="button" href={`#${FORM_ID}`}>
            {words.form_heading}
          </a>
        </Actions>
      </Banner>
      <Band>
        <div className="flow">
          {!checked && (
            <p className={`quiet ${styles.unchecked}`}>
              {words.not_checked} <bdi {...inEnglish(language)}>{words.not_checked_english}</bdi>
            </p>
          )}
          <Prose html={intro} className={styles.intro} />
        </div>
        {sections.length > 0 && (
          <CardList across={2}>
            {sections.map((section, index) => (
              <li key={section.id} className={styles.part} data-subject={tintAt(index)}>
                <Panel section={section} />
              </li>
            ))}
          </CardList>
        )}
      </Band>
      <Band tone="sand">
        <Titled section={{ heading: words.form_heading, id: FORM_ID }} className={styles.form}>
          <p>{words.form_intro}</p>
          <FormIsland form="callback" settings={{ ...forms, translation }} />
        </Titled>
      </Band>
    </div>
  );
}

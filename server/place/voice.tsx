/** The language that one page is shown in. */
import type { ReactNode } from 'react';
import type { FormWords, Translation } from '@/lib/forms/translation';
import { wordsFor } from '@/lib/forms/words';
import { LABELS, PAGE_WORDS, type PageWord } from '@/lib/model/learner-words';
import type { SiteManifest } from '@/lib/model/manifest';
import { ENGLISH } from '@/lib/model/writing';
import { translationFor } from '../mail/in-their-language';

const IN_ENGLISH = { ...LABELS, ...PAGE_WORDS };

export interface Voice {
  /** There is none for English. */
  translation?: Translation;
  /** A sentence that the language lacks is given in English, and marked so. */
  say(word: PageWord): ReactNode;
  title: string;
  formWords: FormWords;
  notChecked?: string;
}

/** Those whose files have words for this page. */
export function pageLanguages({
  translations = [],
  learnerWords = {},
}: SiteManifest): Translation[] {
  return translations.filter(({ code }) =>
    Object.keys(PAGE_WORDS).some((word) => word in (learnerWords[code] ?? {})),
  );
}

/** `chosen` is the code in the address, which comes before the language that they are known to speak. */
export function voiceFor(site: SiteManifest, chosen: unknown, spoken?: string): Voice {
  const wanted = typeof chosen === 'string' ? chosen : translationFor(spoken, site)?.code;
  const translation = pageLanguages(site).find(({ code }) => code === wanted);
  const own = translation && site.learnerWords![translation.code]!;
  return {
    translation,
    say: (word) =>
      own
        ? (own[word] ?? (
            <span lang={ENGLISH} dir="ltr">
              {IN_ENGLISH[word]}
            </span>
          ))
        : IN_ENGLISH[word],
    title: own?.your_page ?? IN_ENGLISH.your_page,
    formWords: wordsFor('application', translation),
    notChecked: own?.not_checked,
  };
}

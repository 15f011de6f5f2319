import type { Language } from '@/lib/model/content';
import { ENGLISH, type Direction } from '@/lib/model/writing';

interface Attributes {
  lang?: string;
  dir?: Direction;
}

/** For a page's `<html>`. */
export function pageLanguage(language?: Language): Attributes {
  const { code = ENGLISH, dir } = language?.translation ?? {};
  return { lang: code, dir };
}

/** For a part that is always in English. It needs marking only in a page that is not. */
export function inEnglish(language?: Language): Attributes {
  return language ? { lang: ENGLISH, dir: 'ltr' } : {};
}

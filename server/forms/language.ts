/** The language that a visitor speaks, and the one to answer them in. */
import type { FormName, FormSettings } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import type { SiteManifest } from '@/lib/model/manifest';

/** A welcome page's language by its English name, whether it came as that, its own or its code. */
export function withLanguageNamed(answers: Answers, { translations }: SiteManifest): Answers {
  const plain = (text = ''): string => text.normalize('NFC').toLowerCase();
  const known = translations?.find(({ code, name, own_name }) =>
    [code, name, own_name].map(plain).includes(plain(answers.language)),
  );
  return known ? { ...answers, language: known.name } : answers;
}

/** `page` is the code of the welcome page that the form was on. With none, it is English. */
export function settingsFor(form: FormName, site: SiteManifest, page: unknown): FormSettings {
  const translation = form === 'callback' && site.translations?.find(({ code }) => code === page);
  return translation ? { ...site.forms, translation } : site.forms;
}

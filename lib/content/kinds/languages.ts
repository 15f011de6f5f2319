import type { RootContent } from 'mdast';
import type { Language } from '@/lib/model/content';
import { codeForLanguage, readLanguageCode } from '@/lib/model/language-names';
import { LABELS, PAGE_WORDS, TEXT_MESSAGES, type LearnerWords } from '@/lib/model/learner-words';
import { directionOf, keepInOrder, LATIN_RUN, NAME } from '@/lib/model/writing';
import { toHtml } from '../markdown/html';
import { lineOf, wordsOf } from '../markdown/nodes';
import { Mistake, quote } from '../problems';
import * as field from '../read/field-types';
import { inForm, inGroup, needed, type Field, type Values } from '../read/fields';
import type { Context } from '../resolve/body';
import type { ContentFile } from '../resolve/content-file';
import { inField, say, theField } from '../wording';
import { defineListedKind, entryOf, LISTING_FIELDS, PREVIOUS_TITLES } from './entry';
import {
  ENGLISH_BODY,
  ENGLISH_HEADING,
  ENGLISH_SUMMARY,
  englishFor,
  FORM,
  FRAME,
} from './language-words';

type Word = keyof typeof FRAME | keyof typeof FORM;

function each<Name extends string, T>(
  notes: Record<Name, unknown>,
  valueOf: (name: NoInfer<Name>) => T,
): Record<Name, T> {
  const names = Object.keys(notes) as Name[];
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, T>;
}

/** The help keeps the English, for whoever checks the translation later. */
function wordField(name: Word): Field<string> {
  const [where] = { ...FRAME, ...FORM }[name];
  const english = englishFor(name);
  const longest = english.length > 40 ? 300 : 150;
  const label = name === 'not_checked_english' ? 'Not checked, in English' : undefined;
  return needed(inForm(field.text(`${where} In English: “${english}”`, { longest }), { label }));
}

/** These came after the first languages were written, so each may be left empty. */
function learnerField(help: string, label?: string): Field<string> {
  return inForm(field.text(help, { longest: 190 }), { label });
}

function readPair(typed: string): [english: string, translated: string] {
  const [, english, translated] = /^(.+?)\s*=\s*(.+)$/.exec(typed) ?? [];
  if (english && translated) return [english, translated];
  throw new Mistake('Give the English, then =, then its translation, like Yes = Da.');
}

function readCode(typed: string): string {
  const code = readLanguageCode(typed);
  if (code) return code;
  throw new Mistake(`${quote(typed)} is not a language code. Polish has pl, and Sorani has ckb.`);
}

const FIELDS = {
  ...LISTING_FIELDS,
  title: needed(
    field.text('The name of the language in English, such as Polish.', { longest: 50 }),
    'always',
  ),
  own_name: needed(
    field.text('Its name in its own writing, such as Polski. Every page links to it by this.', {
      longest: 30,
    }),
  ),
  code: inForm(
    field.custom(
      'Its code, which is its address. Not needed if the file is named after it, like pl.md.',
      'A code, like pl',
      '',
      readCode,
    ),
    { example: 'Like pl.', notCopied: true },
  ),
  checked: inForm(
    field.date('When someone who speaks the language read it all. Until then, the page says so.'),
    { notCopied: true },
  ),
  heading: needed(
    field.text(`The large heading. In English: “${ENGLISH_HEADING}”`, { longest: 150 }),
  ),
  summary: needed(field.text(`Under that. In English: “${ENGLISH_SUMMARY}”`, { longest: 300 })),
  ...inGroup('Words round the page', each(FRAME, wordField)),
  ...inGroup('Words of the form', each(FORM, wordField)),
  ...inGroup('Words for learners', {
    ...each(TEXT_MESSAGES, (name) =>
      learnerField(
        `It translates “${TEXT_MESSAGES[name]}”, in the shared messages.`,
        TEXT_MESSAGES[name],
      ),
    ),
    ...each(LABELS, (name) => learnerField(`In English: “${LABELS[name]}”`)),
  }),
  ...inGroup('Words of a learner’s own page', {
    ...each(PAGE_WORDS, (name) => learnerField(`In English: “${PAGE_WORDS[name]}”`)),
    joining_form: inForm(
      field.list(
        'Each line of the joining form in English, then =, then its translation. A question with a line missing stays in English.',
        'A list, each like Yes = Da',
        readPair,
      ),
      { example: 'Like Yes = Da.' },
    ),
  }),
  previous_titles: PREVIOUS_TITLES,
};

type LanguageFile = ContentFile<Values<typeof FIELDS>>;

const ENGLISH_VALUES = {
  heading: ENGLISH_HEADING,
  summary: ENGLISH_SUMMARY,
  ...each({ ...FRAME, ...FORM }, englishFor),
};

function codeOf({ name, fields }: LanguageFile): string | undefined {
  return fields.code || readLanguageCode(name) || codeForLanguage(fields.title);
}

/** One or two words may be the same in another language, as "Menu" is in Italian. */
function refuseEnglish({ fields, outline, refuse, report }: LanguageFile): void {
  const advice = 'is still in English. Translate it, or keep this as a draft.';
  for (const [name, english] of Object.entries(ENGLISH_VALUES)) {
    if (name === 'not_checked_english') continue;
    if (fields[name as Word] === english && english.split(' ').length > 2)
      refuse(name, say`${theField(name)} ${advice}`);
  }
  for (const { heading } of outline.others) {
    const words = wordsOf(heading);
    if (ENGLISH_BODY.includes(`## ${words}\n`))
      report(lineOf(heading), `${quote(words)} ${advice}`);
  }
}

function check(file: LanguageFile, today: string): void {
  const { fields, refuse, unfinished } = file;
  if (fields.checked && fields.checked.iso > today) {
    const advice = 'Leave it empty until someone has read the page.';
    refuse('checked', `${fields.checked.text} is still to come. ${advice}`);
  }
  if (unfinished) return;
  if (!codeOf(file) && !['code', 'title'].some(file.isUnreadable)) {
    const advice = say`Look up its ISO 639 code, and put that ${inField('code')}.`;
    refuse('code', say`We do not know the code for ${quote(fields.title)}. ${advice}`);
  }
  refuseEnglish(file);
}

/** Among Latin letters, only what is known to be English can be told from the language itself. */
function englishIn(ownName: string, { placeholders: { name, address } }: Context): RegExp {
  if (!/\p{sc=Latin}/u.test(ownName)) return LATIN_RUN;
  const literal = [name, address].map(({ text }) => text.replace(/[^\p{L}\d ]/gu, '.') || '(?!)');
  return new RegExp(`(${literal.join('|')}|${NAME.source.replace('(', '(?:')})`);
}

export const LANGUAGE = defineListedKind({
  name: 'language',
  location: 'languages',
  parents: [],
  fields: FIELDS,
  segment: (file) => codeOf(file) ?? file.name,
  otherNames: ({ title }) => [title],
  outlineRules: () => ({ layoutIds: ['call-me-back'] }),
  starter: {
    values: { ...ENGLISH_VALUES, unconfirmed: '' },
    fill(title) {
      const code = codeForLanguage(title) ?? '';
      const own = code && new Intl.DisplayNames(code, { type: 'language' }).of(code)!;
      return { code, own_name: own.replace(/^\p{sc=Latin}/u, (first) => first.toUpperCase()) };
    },
    body: ENGLISH_BODY,
  },
  todos: ({ fields: { title, checked } }) => [
    [
      'Translations not checked',
      'checked',
      !checked &&
        say`Ask someone who speaks ${title} to read the page and its form. Then put the date ${inField('checked')}.`,
    ],
  ],
  build(file, body): Language {
    const { fields, outline } = file;
    check(file, body.context.today);
    body.needText();
    const own_name = fields.own_name || fields.title;
    const dir = directionOf(own_name) ?? 'ltr';
    const foreign = { dir, english: englishIn(own_name, body.context) };
    const html = (nodes: RootContent[]): string => toHtml(body.resolve(nodes), foreign);
    const plain = (text: string): string => keepInOrder(text, dir);
    const word = (name: Word): string => plain(fields[name] || englishFor(name));
    const code = codeOf(file) ?? 'und';
    return {
      ...entryOf(file),
      summary: plain(fields.summary),
      heading: plain(fields.heading || own_name),
      translation: { code, dir, name: fields.title, own_name, words: each(FORM, word) },
      words: { ...each(FRAME, word), not_checked_english: fields.not_checked_english },
      learnerWords: Object.fromEntries(
        (
          Object.keys({
            ...TEXT_MESSAGES,
            ...LABELS,
            ...PAGE_WORDS,
            not_checked: '',
          }) as (keyof LearnerWords)[]
        )
          .filter((name) => fields[name] && !(name === 'not_checked' && fields.checked))
          .map((name) => [name, plain(fields[name])]),
      ),
      joiningLines: Object.fromEntries(
        fields.joining_form.map(([english, own]) => [english, plain(own)]),
      ),
      checked: fields.checked,
      intro: html(outline.intro),
      sections: outline.others.map(({ heading, nodes }) => ({
        heading: plain(body.words([heading])),
        id: outline.ids.get(heading)!,
        text: html(nodes),
        items: [],
      })),
    };
  },
});

/** Every field of every kind of file. The guide's reference and the starter files come from here. */
import { GOALS, LEVELS, SUBJECTS, type Duration, type Fee } from '@/lib/model/courses';
import { Mistake } from '../problems';
import { listed } from '../wording';
import { readBaseAddress, readEmail, readPhone, readSecureLink } from './contact';
import { readDuration } from './dates';
import { readFee } from './fees';
import {
  choose,
  date,
  dateOrWords,
  field,
  list,
  needed,
  number,
  oneOf,
  readText,
  text,
  yesOrNo,
  type Field,
} from './field';

const printed = { printed: true };
const TITLE = 'Its name, as visitors see it.';
const SUMMARY = 'One or two sentences, for the top of the page, cards and search engines.';

const listing = {
  title: needed(text(TITLE, { longest: 100 }), 'always'),
  order: number('Its place in lists, lowest first. Without one it comes last.'),
  draft: yesOrNo('A draft shows in the preview only, and may be unfinished.'),
  unconfirmed: text('What the charity must still check. It is listed by "launch", not shown.'),
  search_words: list('Other words that people might search for.'),
};

const entry = {
  title: listing.title,
  summary: needed(text(SUMMARY, { longest: 300 })),
  order: listing.order,
  draft: listing.draft,
  unconfirmed: listing.unconfirmed,
  search_words: listing.search_words,
};

const printedTitle = needed(text(TITLE, { longest: 100, printed: true }), 'always');

const renamed = {
  previous_titles: list('Its earlier titles, so that their addresses keep working.'),
};

const pictured = {
  picture: text('The file name of a picture in the content folder.'),
  picture_description: text('What the picture shows, for people who cannot see it.'),
};

const adoption = {
  adopted: date('When the trustees adopted it. Until then it is labelled as a draft.'),
  review_date: date('When it is next due for review.'),
};

const course = {
  ...entry,
  title: printedTitle,
  full_name: text('A longer name for the page, if the title is a short one.', printed),
  coming_soon: yesOrNo('Lists the course, but shows "almost ready" in place of its page.'),
  subject: needed(oneOf('Sets its colour and its drawing.', SUBJECTS, 'digital skills')),
  level: needed(oneOf('How much a learner should know already.', LEVELS, 'entry')),
  goals: needed(
    list(
      'What it helps with, best match first, for the course finder.',
      `A list from: ${listed(GOALS, 'and')}`,
      (value) => choose(value, GOALS),
    ),
  ),
  good_for: needed(text('One sentence on who it suits and why.', { longest: 300 })),
  duration: needed(
    field<Duration>('How long it takes, such as 2-6 weeks.', 'Text', { text: '' }, (value) =>
      readDuration(readText(value, printed)),
    ),
  ),
  fee: field<Fee | undefined>(
    'What it costs. Empty shows "Ask us".',
    'An amount, or Free',
    undefined,
    readFee,
  ),
  next_start: dateOrWords('When it next starts. Empty shows "Ask us".'),
  entry_needs: text('What a learner needs before joining. Empty shows "Ask us".'),
  before: list('Titles of courses to take before this one.'),
  after: list('Titles of courses to take after this one.'),
  form_value: text("Its name in the office's records, if that is not its title.", { longest: 100 }),
  ...pictured,
  ...renamed,
};

const MENU_HEADING = 'The heading that it goes under in the menu.';

const awarded = {
  ...course,
  kind: oneOf(
    'A qualification is made of units. A certification, the usual kind, has an exam.',
    ['certification', 'qualification'],
    'certification',
  ),
  group: needed(text(MENU_HEADING, printed)),
  awarding_body: needed(text('Who awards it, such as CompTIA.')),
  assessment: needed(text('How it is assessed, such as Multiple Choice Exam.')),
};

/** Never repeats the value, in case a secret was pasted by mistake. */
function stripeCode(help: string, start: string, shape: RegExp): Field<string> {
  return field(help, `Starts ${start}`, '', (value) => {
    if (shape.test(value)) return value;
    throw new Mistake(`This must start ${start} and have no spaces. Copy it again from Stripe.`);
  });
}

function link(help: string): Field<string> {
  return field(help, 'A link that starts https://', '', readSecureLink);
}

export const SCHEMAS = {
  site: {
    name: needed(text("The charity's name.", { longest: 100, printed: true })),
    url: needed(
      field('The address of this website.', 'Like https://example.org', '', (value) =>
        readBaseAddress(value, { path: false }),
      ),
    ),
    charity_number: needed(text('Its registered charity number.', { longest: 30, printed: true })),
    phone: needed(
      field('The number for visitors to call.', 'A phone number', '', (value) =>
        readPhone(readText(value, printed)),
      ),
    ),
    email: needed(field('The main e-mail address.', 'An e-mail address', '', readEmail)),
    other_emails: list('More addresses for the footer.', 'A list of e-mail addresses', readEmail),
    address: needed(
      list('The postal address. Each part is shown on its own line.', 'A list', (value) =>
        readText(value, printed),
      ),
    ),
    opening_hours: text('When the office is open.'),
    accreditation: needed(text('The sentence about accreditation in the footer.')),
    notice: field('A line across the top of every page.', 'Text, which may hold links', '', String),
    stripe_buy_button_id: stripeCode('The buy button for deposits.', 'buy_btn_', /^buy_btn_\w+$/),
    stripe_publishable_key: stripeCode('The key that goes with it.', 'pk_', /^pk_\w+$/),
    stripe_payment_link: link('A payment link for deposits, used if the button cannot be.'),
    donate_link: link('A payment link for the Donate page.'),
    receiver_url: field(
      'Where the forms are sent, if not to this website.',
      'Like https://forms.example.org',
      '',
      (value) => readBaseAddress(value, { path: true }),
    ),
    unconfirmed: listing.unconfirmed,
  },
  page: {
    ...entry,
    heading: text('The large heading, if it is not the title.', { longest: 150 }),
    legal: yesOrNo('Links it from the footer, and labels it as a draft until it is adopted.'),
    ...adoption,
    ...pictured,
    ...renamed,
  },
  course: { ...course, category: needed(text(MENU_HEADING, printed)) },
  certification: {
    ...awarded,
    heading: needed(text('A line that sums it up, shown above the cards.')),
    exam_included: yesOrNo('Whether the fee covers the exam.'),
    exam_code: needed(text('The code of the exam, such as N10-009.')),
    launch_date: dateOrWords('When this version of the exam opened.'),
    number_of_questions: needed(number('The most questions that one exam can have.')),
    type_of_questions: needed(text('Such as Multiple choice.')),
    length_of_test: needed(text('Such as 90 minutes.')),
    passing_score: needed(text('Such as 720 out of 900.')),
    recommended_experience: needed(text('The experience that the awarding body advises.')),
    languages: text('The languages that the exam is set in.'),
    testing_provider: needed(text('Who runs the exam, and where.')),
    closes_on: date('The last day to sit this version of the exam.'),
    successor: text('The code of the version that follows it.'),
    new_name: text('What the awarding body now calls it.'),
    discontinued: yesOrNo('No new version will follow this one.'),
    replaced_by: text('The title of the course to take in place of a discontinued one.'),
  },
  qualification: awarded,
  unit: {
    ...listing,
    group: needed(text('The heading that it goes under on the page.')),
    levels: text('Such as Levels 1 to 3.'),
  },
  project: {
    ...entry,
    highlight: yesOrNo('Offers it at the top of the Projects page, as help to be had now.'),
    ...pictured,
  },
  policy: {
    ...entry,
    title: printedTitle,
    summary: needed(text(SUMMARY, { longest: 300, printed: true })),
    ...adoption,
    upload: text('The file name of your own PDF, to offer in place of the one made for you.'),
    ...renamed,
  },
  messages: { unconfirmed: listing.unconfirmed },
  'form options': { unconfirmed: listing.unconfirmed },
};

export type Kind = keyof typeof SCHEMAS;

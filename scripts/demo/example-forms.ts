/** Made-up people and their forms, for the demonstration and the benchmarks. */
import type { Topic } from '@/lib/forms/definitions';
import type { OptionListName } from '@/lib/forms/settings';
import type { Answers } from '@/lib/forms/validate';
import type { SiteManifest } from '@/lib/model/manifest';
import { followSite } from '@/server/enrolment/follow-site';
import { markGiven } from '@/server/enrolment/help';
import { addRecord } from '@/server/enrolment/save';
import { enterFromRequest } from '@/server/enrolment/enter';
import * as steps from '@/server/enrolment/steps';
import { toldByForm } from '@/server/enrolment/told';
import type { Store } from '@/server/store/store';
import type { Post } from '@/server/store/submissions';
import { DAY, HOUR } from '@/server/support/time';

const FIRST_NAMES = (
  'Amina Ben Chloe Dawit Elena Farhan Grace Hamza Iris Jamal Kiran Lucy Marek Nadia Owen Priya ' +
  'Quentin Rosa Siân Tariq Una Viktor Wei'
).split(' ');
const SURNAMES = ['Example', 'Sample', 'Specimen'];
const MESSAGES = [
  'Do you teach on Saturdays?',
  'My mother has never used a computer. Which course would suit her?',
  'Can I borrow a laptop while I study?',
];

/** The same choice on every run, and more often an early one, as real answers bunch together. */
function pick<T>(items: T[], index: number, question: number): T {
  const chance = Math.abs(Math.sin(index * 12.9898 + question * 78.233) * 43758.5453) % 1;
  return items[Math.floor(chance ** 2 * items.length)]!;
}

/** The phone numbers are those that Ofcom keeps for drama. */
function person(index: number): Answers {
  const fname = FIRST_NAMES[index % FIRST_NAMES.length]!;
  return {
    fname,
    sname: SURNAMES[index % SURNAMES.length]!,
    email: `${fname.normalize('NFD').replace(/\W/g, '').toLowerCase()}${index}@example.org`,
    phone: `07700 900${String(index % 1000).padStart(3, '0')}`,
  };
}

/** `districts` is how many postcode districts the people are spread over. */
export function exampleApplication(index: number, site: SiteManifest, districts = 8): Post {
  const choose = (list: OptionListName, question: number): string =>
    pick(site.forms.options[list].options, index, question).value;
  // The classes of ./example-term.ts have people of their own.
  const classes = site.classes?.filter(({ name }) => !name.startsWith('term-')).slice(0, 5) ?? [];
  const chosen = classes.length > 0 ? pick(classes, index, 0) : undefined;
  const district = pick([...Array(districts).keys()], index, 1) + 8;
  const answers = {
    coursename: chosen?.course ?? choose('coursename', 2),
    experience: choose('experience', 3),
    ...person(index),
    address: `${(index % 90) + 1} Example Road`,
    'town/city': 'Birmingham',
    postcode: `B${district} 0ZZ`,
    country: 'United Kingdom',
    employment: choose('employment', 4),
    education: choose('education', 5),
    howdidyouhear: choose('howdidyouhear', 6),
    ...(chosen && { class: chosen.name }),
  };
  return { form: 'application', answers, spam: false, told: toldByForm(chosen) };
}

function exampleEnquiry(index: number, text = MESSAGES[index % MESSAGES.length]!): Post {
  return { form: 'enquiry', answers: { ...person(index), text }, spam: false };
}

function exampleCallback(index: number, language: string, name?: string): Post {
  const { fname, sname, phone } = person(index);
  return {
    form: 'callback',
    answers: { name: name ?? `${fname} ${sname}`, phone: phone!, language },
    spam: false,
  };
}

const STEPS = {
  contacted: (store, act) => steps.markContacted(store, act),
  answered: (store, act) => steps.markContacted(store, act),
  applied(store, { reference, who, now }) {
    const { name, phone, language } = store.submissions.find(reference)!.answers;
    const [fname, sname] = name!.split(' ');
    const answers = { coursename: 'Not sure yet', fname, sname, phone, language } as Answers;
    enterFromRequest(
      store,
      { reference, who, now },
      { form: 'application', answers, spam: false, source: 'phone' },
    );
  },
  given: (store, act) => markGiven(store, act),
  taken: (store, act) => steps.setOwner(store, act, act.who),
  noted: (store, act) => steps.addNote(store, act, 'Left a voicemail. Best to ring after 3pm.'),
  asked: (store, act) => steps.tell(store, act, 'deposit'),
  cash: (store, act) => steps.recordPayment(store, act, 'cash', 2000),
  card: (store, { reference, now }) =>
    steps.receiveCardPayment(store, reference, { ...CARD, quoted: reference }, now),
  waived: (store, act) => steps.move(store, act, 'waive'),
  confirmed: (store, act) => steps.tell(store, act, 'place'),
  waiting: (store, act) => steps.move(store, act, 'wait'),
  withdrawn: (store, act) => steps.move(store, act, 'withdraw'),
  duplicate: (store, act) => steps.move(store, act, 'duplicate'),
} satisfies Record<
  string,
  (store: Store, act: { reference: string; who: string; now: number }) => unknown
>;

type Story = (keyof typeof STEPS)[];

const CARD = { method: 'card', pence: 2000, currency: 'GBP' } as const;
const PLACED: Story = ['taken', 'contacted', 'asked', 'card', 'confirmed'];

/** How many hours ago each of the latest applications came, and what has happened since. */
const RECENT: [number, Story][] = [
  [2, []],
  [7, []],
  [21, ['taken']],
  [40, []],
  [53, ['taken', 'noted']],
  [60, ['taken', 'contacted']],
  [75, ['contacted']],
  [90, ['taken', 'contacted', 'asked']],
  [110, ['taken', 'contacted', 'asked', 'card']],
  [130, ['contacted', 'asked', 'cash']],
  [150, ['taken', 'contacted', 'waived']],
  [170, ['contacted', 'waiting']],
  [260, ['taken', 'noted', 'contacted', 'asked']],
  ...[190, 215, 240, 300, 340, 390, 430, 480].map((hours): [number, Story] => [hours, PLACED]),
];
const EARLIER = 32;

/** About 65 forms, handled by these members of staff. */
export function addExampleForms(store: Store, site: SiteManifest, staff: string[]): void {
  const started = Date.now();
  let people = 0;
  function add(post: Post, hoursAgo: number, story: Story = []): void {
    const came = started - hoursAgo * HOUR;
    const reference = addRecord(store, post, came);
    const who = staff[people++ % staff.length]!;
    story.forEach((step, turn) =>
      STEPS[step](store, { reference, who, now: came + (turn + 1) * 3 * HOUR }),
    );
  }

  followSite(store, site);
  store.commit(() => {
    for (let left = EARLIER; left > 0; left--) {
      // Their classes have been and gone.
      const { answers, ...post } = exampleApplication(people, site);
      const hoursAgo = 24 * (22 + left + left ** 2 / 5);
      const story: Story = left % 4 === 0 ? ['contacted', 'withdrawn'] : PLACED;
      add({ ...post, answers: { ...answers, class: '' }, told: null }, hoursAgo, story);
    }
    for (const [hoursAgo, story] of RECENT.toSorted(([a], [b]) => b - a)) {
      add(exampleApplication(people, site), hoursAgo, story);
    }
    for (const hoursAgo of [400, 200, 80]) add(exampleEnquiry(people), hoursAgo, ['answered']);
    for (const hoursAgo of [30, 4]) add(exampleEnquiry(people), hoursAgo);
    add({ ...exampleEnquiry(people, 'An example of junk: buy our watches.'), spam: true }, 12);
    add(exampleApplication(EARLIER + RECENT.length - 2, site), 1);
    add(exampleCallback(people, 'Romanian'), 96, ['noted', 'applied']);
    add(exampleCallback(people, ''), 70, ['contacted']);
    for (const [topic, story] of [
      ['data', ['given']],
      ['device', []],
    ] as [Topic, Story][]) {
      const { answers, ...post } = exampleCallback(people, '');
      add({ ...post, answers: { ...answers, topic } }, 28, story);
    }
    add(exampleCallback(people, 'Somali'), 26);
    add(exampleCallback(people - 1, 'Somali'), 25, ['duplicate']);
    // The surname is Arabic for "example".
    add(exampleCallback(people, 'Arabic', 'أمينة مثال'), 3);
    const stray = { ...CARD, payer: 'Yusuf Example', email: 'yusuf@example.org' };
    steps.receiveCardPayment(store, 'example', stray, started - DAY);
  });
}

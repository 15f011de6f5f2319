/** Made-up classes, news, events and stories, dated from today, for tests and benchmarks. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { addDays, formatDay, today, type Day } from '@/lib/model/dates';

const COURSES = [
  'A+',
  'Digital Skills for Work and Life',
  'Network+',
  'Social Media',
  'Security+',
  'Tech+',
];
const TIMES = ['10am to 1pm', '6pm to 8:30pm', '1:30pm to 4pm'];
const NEWS = [
  'A new term begins',
  'More evening classes',
  'Our room has new computers',
  'Thank you to our volunteers',
];
const EVENTS = ['Open day', 'Bring your phone drop-in', 'Meet an IT technician'];
const NOTE = 'This is an example. It shows how the page looks, and none of it is true.';

type Counts = Partial<Record<'classes' | 'news' | 'events' | 'stories', number>>;

function nth<T>(items: T[], index: number): T {
  return items[index % items.length]!;
}

/** The courses that it names are in the shipped content. Each kind's files are example-1.md onwards. */
export function addExamples(folder: string, counts: Counts): void {
  const inDays = (days: number): Day => addDays(today(), days);
  const titled = (titles: string[], index: number): string =>
    `Example: ${nth(titles, index)}${index < titles.length ? '' : ` ${Math.floor(index / titles.length) + 1}`}`;

  const fieldsFor: Record<keyof Counts, (index: number) => object> = {
    classes(index) {
      const start = 10 + ((index * 6) % 360);
      return {
        course: nth(COURSES, index),
        starts: inDays(start).text,
        ends: inDays(start + 35).text,
        times: `${formatDay(inDays(start).iso, { weekday: 'long' })}s, ${nth(TIMES, index)}`,
        where: 'Example room, first floor',
        places: 12,
        apply_by: inDays(start - 4).text,
        full: index % 5 === 2 ? 'yes' : 'no',
      };
    },
    news: (index) => ({ title: titled(NEWS, index), summary: NOTE, date: inDays(-3 * index).text }),
    events: (index) => ({
      title: titled(EVENTS, index),
      summary: NOTE,
      date: inDays(7 + 9 * index).text,
      time: nth(TIMES, index),
      where: 'Example hall',
    }),
    stories: (index) => ({
      title: titled(['From first click to first certificate', 'Back to work'], index),
      summary: NOTE,
      course: nth(COURSES, index),
      consent_given: inDays(-30).text,
    }),
  };

  for (const [kind, count] of Object.entries(counts) as [keyof Counts, number][]) {
    mkdirSync(join(folder, kind), { recursive: true });
    const body =
      kind === 'classes'
        ? ''
        : `${NOTE}\n\n## Find out more\n\nCall {{phone}}, or [look at our courses](/training).\n`;
    for (let index = 0; index < count; index++) {
      const fields = stringify(fieldsFor[kind](index));
      writeFileSync(join(folder, kind, `example-${index + 1}.md`), `---\n${fields}---\n\n${body}`);
    }
  }
}

/** Gives each course that has no fee a made-up one, which says that it is. One short course is free. */
export function addExampleFees(folder: string): void {
  for (const [kind, pounds] of [
    ['training', 60],
    ['certifications', 300],
  ] as const) {
    for (const [index, name] of readdirSync(join(folder, kind)).sort().entries()) {
      const file = join(folder, kind, name);
      const isFree = name === 'digital-skills-for-work-and-life.md';
      const values = {
        fee: isFree ? 'Free' : `£${pounds + 20 * (index % 4)}`,
        fee_note: 'This fee is an example.',
        deposit: isFree ? 'None' : '£20',
      };
      const text = readFileSync(file, 'utf8');
      if (!/^fee: *\r?$/m.test(text)) continue;
      const filled = text.replace(
        /^(fee|fee_note|deposit): *(?=\r?$)/gm,
        (_line, field: keyof typeof values) => `${field}: ${values[field]}`,
      );
      writeFileSync(file, filled);
    }
  }
}

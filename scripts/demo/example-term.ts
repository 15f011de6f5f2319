/** Made-up classes and people, one for each thing that To do can say about a class. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { addDays, formatDay, today } from '@/lib/model/dates';
import type { SiteManifest } from '@/lib/model/manifest';
import { makeRequest } from '@/server/enrolment/learner-steps';
import { addRecord } from '@/server/enrolment/save';
import * as steps from '@/server/enrolment/steps';
import { toldByForm } from '@/server/enrolment/told';
import type { Store } from '@/server/store/store';
import { DAY } from '@/server/support/time';
import { exampleApplication } from './example-forms';

type Learner = 'confirmed' | 'no email' | 'withdrawn' | 'waiting' | 'offered';

interface ExampleClass {
  course: string;
  startsIn: number;
  fields?: object;
  learners: Learner[];
}

const TERM: Record<string, ExampleClass> = {
  ended: { course: 'Tech+', startsIn: -40, learners: Array(7).fill('confirmed') },
  soon: { course: 'Social Media', startsIn: 2, learners: ['confirmed', 'confirmed', 'no email'] },
  moved: { course: 'Network+', startsIn: 19, learners: ['confirmed', 'no email'] },
  cancelled: {
    course: 'Security+',
    startsIn: 20,
    fields: { cancelled: 'yes' },
    learners: ['confirmed', 'confirmed'],
  },
  filled: {
    course: 'A+',
    startsIn: 25,
    fields: { places: 2 },
    learners: ['confirmed', 'confirmed'],
  },
  freed: {
    course: 'Tech+',
    startsIn: 26,
    fields: { places: 3, full: 'yes' },
    learners: ['confirmed', 'withdrawn', 'offered', 'waiting', 'waiting'],
  },
};

export function addTermClasses(folder: string): void {
  mkdirSync(join(folder, 'classes'), { recursive: true });
  for (const [name, { course, startsIn, fields }] of Object.entries(TERM)) {
    const starts = addDays(today(), startsIn);
    const all = {
      course,
      starts: starts.text,
      ends: addDays(starts.iso, 35).text,
      times: `${formatDay(starts.iso, { weekday: 'long' })}s, 10am to 1pm`,
      where: 'Example room, first floor',
      places: 12,
      ...fields,
    };
    writeFileSync(join(folder, 'classes', `term-${name}.md`), `---\n${stringify(all)}---\n`);
  }
}

export function addTermPeople(store: Store, site: SiteManifest, who: string): void {
  const now = Date.now() - 45 * DAY;
  let index = 100;
  for (const [name, { learners }] of Object.entries(TERM)) {
    const item = store.catalogue.findClass(`term-${name}`)!;
    for (const learner of learners) {
      const post = exampleApplication(index++, site);
      const answers = {
        ...post.answers,
        coursename: item.course,
        class: item.name,
        ...(learner === 'no email' && { email: '', language: 'Arabic' }),
      };
      const reference = addRecord(store, { ...post, answers, told: toldByForm(item) }, now + index);
      const act = { reference, who, now: now + DAY };
      steps.markContacted(store, act);
      if (learner === 'waiting' || learner === 'offered') {
        steps.move(store, act, 'wait');
        if (learner === 'offered') steps.tell(store, { ...act, now: Date.now() - DAY }, 'offer');
        continue;
      }
      steps.recordPayment(store, act, 'cash', 2000);
      // The office confirms nobody in a class that is already cancelled.
      if (!item.cancelled) steps.tell(store, act, 'place');
      if (name === 'soon' && learner === 'no email')
        makeRequest(store, store.submissions.find(reference)!, 'call_me');
      if (learner === 'withdrawn') steps.move(store, act, 'withdraw');
      const weekBefore = `${addDays(item.starts, -7).text}: ${item.times}`;
      if (name === 'moved') store.submissions.setTold(reference, { label: weekBefore });
    }
  }
}

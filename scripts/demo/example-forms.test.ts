import { cpSync } from 'node:fs';
import { readContent } from '@/lib/content/load';
import { manifestOf } from '@/lib/model/manifest';
import { classTasks } from '@/server/enrolment/class-tasks';
import { STAGES } from '@/server/enrolment/stages';
import { toDo } from '@/server/enrolment/to-do';
import { temporaryFolder } from '@/server/test-support/fixture-site';
import { openStore } from '@/server/test-support/in-process';
import { addExampleForms } from './example-forms';
import { addTermClasses, addTermPeople } from './example-term';

test('the demonstration has every stage and each line about a class, and nobody who could be reached', async () => {
  const folder = temporaryFolder();
  cpSync('content', folder, { recursive: true });
  addTermClasses(folder);
  const site = manifestOf((await readContent(folder)).content);
  const { store } = await openStore();
  addExampleForms(store, site, ['Jo']);
  addTermPeople(store, site, 'Jo');

  const forms = [...store.submissions.all()];
  expect(new Set(forms.map(({ stage }) => stage))).toEqual(new Set(Object.keys(STAGES)));
  for (const { answers, id } of forms) {
    expect(answers.phone).toMatch(/^07700 900\d{3}$/);
    expect(answers.email ?? '').toMatch(/^$|@example\.org$/);
    for (const { at } of store.history.of(id)) expect(at).toBeLessThanOrEqual(Date.now());
  }
  expect(classTasks(store).map(({ name }) => name)).toEqual([
    'outcomes',
    'reminder',
    'change',
    'cancelled',
    'move',
    'mark full',
    'offer',
  ]);
  expect(toDo(store, 'refund').total).toBe(1);
}, 60_000);

import { STAGES } from '@/server/enrolment/stages';
import { fixtureManifest } from '@/server/test-support/fixture-site';
import { openStore } from '@/server/test-support/in-process';
import { addExampleForms } from './example-forms';

test('the demonstration has forms at every stage, from people whom nobody could reach', async () => {
  const { store } = await openStore();
  addExampleForms(store, fixtureManifest(), ['Jo']);
  const forms = [...store.submissions.all()];
  expect(new Set(forms.map(({ stage }) => stage))).toEqual(new Set(Object.keys(STAGES)));
  for (const { answers, id } of forms) {
    expect(answers.phone).toMatch(/^07700 900\d{3}$/);
    expect(answers.email ?? '').toMatch(/^$|@example\.org$/);
    for (const { at } of store.history.of(id)) expect(at).toBeLessThan(Date.now());
  }
});

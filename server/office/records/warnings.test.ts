import { markContacted } from '@/server/enrolment/steps';
import { startSite } from '@/server/test-support/in-process';
import { signIn } from '@/server/test-support/office';
import { APPLICATION, postJson } from '@/server/test-support/posts';

const ONE_ID = { submission_id: 'one-filled-in-form' };

async function applyTwice(both, changes) {
  const site = await startSite();
  const references = [];
  for (const answers of [APPLICATION, { ...APPLICATION, ...changes }]) {
    const { body } = await postJson(`${site.url}/enrolnow`, { ...answers, ...both });
    references.push(body.reference);
  }
  const jo = await signIn(site);
  const toDo = async () => (await jo.get('/office/')).html;
  return { store: site.store, jo, references, toDo };
}

test.each([
  ['another course', 'Check both', ONE_ID, { coursename: 'A+' }],
  ['a relative', 'Check both', ONE_ID, { fname: 'Rhys' }],
  ['a namesake', 'Check both', ONE_ID, { email: 'son@example.com', phone: '07700 900999' }],
  ['another surname', 'Possible duplicate', ONE_ID, { sname: 'Khan' }],
  ['a respelt first name', 'Possible duplicate', {}, { fname: 'Siam' }],
  ['a second date', 'Possible duplicate', {}, { class: 'may' }],
])('after %s, both records say “%s”', async (_name, label, both, changes) => {
  const { toDo } = await applyTwice(both, changes);
  expect((await toDo()).match(/Check both|Possible duplicate/g)).toEqual([label, label]);
});

test('“Check both” links to the other record, until both have had a reply', async () => {
  const { store, jo, references } = await applyTwice(ONE_ID, { fname: 'Rhys' });
  const [first, second] = references;
  const read = async () => (await jo.get(`/office/forms/${first}`)).html;
  markContacted(store, { reference: first, who: 'Jo' });
  expect(await read()).toContain(`${second}</a> were sent from the same form`);
  markContacted(store, { reference: second, who: 'Jo' });
  expect(await read()).not.toContain('from the same form');
});

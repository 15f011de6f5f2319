import { ROLES, type Person, type Role } from '@/lib/model/staff';
import {
  CannotGoOn,
  notFound,
  page,
  redirect,
  type OfficeRoute,
  type Outcome,
  type Visit,
} from '../shell/route';
import { StaffList, StaffMember, type NewPerson } from './StaffPages';

const STAFF = '/office/staff';

function list({ staff, person, settings }: Visit, typed?: NewPerson): Outcome {
  const props = { people: staff.all(), you: person, typed, mailIsOn: Boolean(settings.smtpUrl) };
  return page('Staff', <StaffList {...props} />, typed ? 422 : 200);
}

function named({ staff, params }: Visit): Person {
  const person = staff.all().find(({ id }) => id === params.id);
  if (!person) throw notFound('This person may have been removed already.');
  return person;
}

/** Anything unexpected gets the lesser role. */
function roleIn({ form }: Visit): Role {
  return form.get('role') === 'office' ? 'office' : 'editor';
}

/** Checked in the same commit, so that two people cannot remove each other at once. */
function change(visit: Visit, leavesOffice: boolean, act: (who: Person) => void): Promise<Person> {
  return visit.receiver.write(() =>
    visit.store.commit(() => {
      const person = named(visit);
      if (leavesOffice && visit.staff.isLastInOffice(person)) {
        const advice = 'Nobody would be left to read the forms. Add another office person first.';
        throw new CannotGoOn(409, 'The office needs at least one person', advice);
      }
      act(person);
      return person;
    }),
  );
}

export const staffRoutes: OfficeRoute[] = [
  { method: 'GET', path: STAFF, who: 'office', handle: (visit) => list(visit) },
  {
    method: 'POST',
    path: STAFF,
    who: 'office',
    async handle(visit) {
      const { form, staff } = visit;
      const [name, email, role] = [form.get('name') ?? '', form.get('email') ?? '', roleIn(visit)];
      const added = await visit.receiver.write(() => staff.add(email, name, role));
      if (!('id' in added)) return list(visit, { name, email, role, errors: added });
      return redirect(STAFF, `${added.name} can now sign in. Send them a link to the office.`);
    },
  },
  {
    method: 'GET',
    path: `${STAFF}/:id`,
    who: 'office',
    handle(visit) {
      const person = named(visit);
      const isLast = visit.staff.isLastInOffice(person);
      const isYou = person.id === visit.person.id;
      return page('Change or remove a person', <StaffMember {...{ person, isLast, isYou }} />);
    },
  },
  {
    method: 'POST',
    path: `${STAFF}/:id/role`,
    who: 'office',
    async handle(visit) {
      const role = roleIn(visit);
      const { id, name } = await change(visit, role !== 'office', (person) =>
        visit.staff.setRole(person, role),
      );
      const next = id === visit.person.id ? '/office/' : STAFF;
      return redirect(next, `${name} now has the ${ROLES[role].label} role.`);
    },
  },
  {
    method: 'POST',
    path: `${STAFF}/:id/remove`,
    who: 'office',
    async handle(visit) {
      const { name } = await change(visit, true, (person) => visit.staff.remove(person));
      return redirect(STAFF, `${name} is removed, and signed out everywhere.`);
    },
  },
];

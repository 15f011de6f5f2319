/** Who may sign in: adding someone, changing their role and removing them. */
import type { ReactElement } from 'react';
import { ROLES, type Person, type Role } from '@/lib/model/staff';
import {
  Button,
  Card,
  Choices,
  Field,
  Heading,
  Notice,
  PostForm,
  Table,
  Tag,
} from '../shell/parts';
import {
  CannotGoOn,
  get,
  notFound,
  page,
  post,
  redirect,
  type OfficeRoute,
  type Outcome,
  type Visit,
} from '../shell/route';

const STAFF = '/office/staff';

interface NewPerson {
  name: string;
  email: string;
  role: Role;
  errors: { name?: string; email?: string };
}

function RoleChoice({ role }: { role: Role }): ReactElement {
  const options = Object.entries(ROLES).map(([value, { label, can }]) => ({
    value,
    label,
    hint: can,
  }));
  return <Choices legend="Role" name="role" options={options} chosen={[role]} />;
}

interface ListProps {
  people: Person[];
  you: Person;
  mailIsOn: boolean;
  typed?: NewPerson;
}

function StaffList({ people, you, mailIsOn, typed }: ListProps): ReactElement {
  return (
    <>
      <Heading lead="Who can sign in. Choose a name to change their role or remove them.">
        Staff
      </Heading>
      <div className="with-aside">
        <Table
          caption="Staff"
          columns={['Name', 'Email', 'Role']}
          rows={people.map(({ id, name, email, role }) => [
            <a key="name" href={`/office/staff/${id}`}>
              {name}
              {id === you.id && ' (you)'}
            </a>,
            email,
            <Tag key="role" tone={role === 'office' ? 'info' : 'plain'}>
              {ROLES[role].label}
            </Tag>,
          ])}
        />
        <Card title="Add a person">
          <PostForm action="/office/staff">
            <Field
              name="name"
              label="Name"
              value={typed?.name}
              error={typed?.errors.name}
              autoFocus={Boolean(typed?.errors.name)}
            />
            <Field
              name="email"
              type="email"
              label="Email address"
              hint={
                mailIsOn
                  ? 'Their codes go here, so use one that only they can read.'
                  : 'Until email is set up, whoever looks after the website gives them a code.'
              }
              value={typed?.email}
              error={typed?.errors.email}
              autoFocus={Boolean(typed?.errors.email)}
            />
            <RoleChoice role={typed?.role ?? 'office'} />
            <Button look="main">Add this person</Button>
          </PostForm>
        </Card>
      </div>
    </>
  );
}

interface MemberProps {
  person: Person;
  isLast: boolean;
  isYou: boolean;
}

function StaffMember({ person, isLast, isYou }: MemberProps): ReactElement {
  const href = `/office/staff/${person.id}`;
  return (
    <>
      <Heading lead={person.email} back={{ href: '/office/staff', label: 'Staff' }}>
        {person.name}
      </Heading>
      {isLast ? (
        <Notice>
          You are the only person with the Office role, so you cannot be removed or made an editor.
          Add another office person first.
        </Notice>
      ) : (
        <div className="columns">
          <Card title="Change their role">
            <PostForm action={`${href}/role`}>
              <RoleChoice role={person.role} />
              <Button>Save the role</Button>
            </PostForm>
          </Card>
          <Card title={isYou ? 'Remove yourself' : 'Remove them'}>
            <p>
              {isYou
                ? 'You will be signed out at once, and only someone else can add you again.'
                : 'They will be signed out at once. You can add them again later.'}{' '}
              Notes and history stay.
            </p>
            <PostForm action={`${href}/remove`}>
              <Button look="danger">Remove {person.name}</Button>
            </PostForm>
          </Card>
        </div>
      )}
    </>
  );
}

function listPage({ staff, person, settings }: Visit, typed?: NewPerson): Outcome {
  const mailIsOn = Boolean(settings.smtpUrl);
  return page(
    'Staff',
    <StaffList people={staff.all()} you={person} typed={typed} mailIsOn={mailIsOn} />,
    typed ? 422 : 200,
  );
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

/** The check and the change share a commit, so that two people cannot remove each other at once. */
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

async function add(visit: Visit): Promise<Outcome> {
  const name = visit.form.get('name') ?? '';
  const email = visit.form.get('email') ?? '';
  const role = roleIn(visit);
  const added = await visit.receiver.write(() => visit.staff.add(email, name, role));
  if (!('id' in added)) return listPage(visit, { name, email, role, errors: added });
  return redirect(STAFF, `${added.name} can now sign in. Send them a link to the office.`);
}

function personPage(visit: Visit): Outcome {
  const person = named(visit);
  const isLast = visit.staff.isLastInOffice(person);
  const isYou = person.id === visit.person.id;
  return page(
    'Change or remove a person',
    <StaffMember person={person} isLast={isLast} isYou={isYou} />,
  );
}

async function changeRole(visit: Visit): Promise<Outcome> {
  const role = roleIn(visit);
  const { id, name } = await change(visit, role !== 'office', (person) =>
    visit.staff.setRole(person, role),
  );
  const next = id === visit.person.id ? '/office/' : STAFF;
  return redirect(next, `${name} now has the ${ROLES[role].label} role.`);
}

async function remove(visit: Visit): Promise<Outcome> {
  const { name } = await change(visit, true, (person) => visit.staff.remove(person));
  return redirect(STAFF, `${name} is removed, and signed out everywhere.`);
}

export const manageStaffRoutes: OfficeRoute[] = [
  get(STAFF, listPage),
  post(STAFF, add),
  get(`${STAFF}/:id`, personPage),
  post(`${STAFF}/:id/role`, changeRole),
  post(`${STAFF}/:id/remove`, remove),
];

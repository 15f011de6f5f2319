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
  get,
  notFound,
  OfficeError,
  page,
  post,
  redirect,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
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

function listPage({ staff, person, settings }: OfficeRequest, typed?: NewPerson): OfficeResponse {
  const mailIsOn = Boolean(settings.smtpUrl);
  return page(
    'Staff',
    <StaffList people={staff.all()} you={person} typed={typed} mailIsOn={mailIsOn} />,
    typed ? 422 : 200,
  );
}

function named({ staff, params }: OfficeRequest): Person {
  const person = staff.all().find(({ id }) => id === params.id);
  if (!person) throw notFound('This person may have been removed already.');
  return person;
}

/** Anything unexpected gets the lesser role. */
function roleIn({ form }: OfficeRequest): Role {
  return form.get('role') === 'office' ? 'office' : 'editor';
}

/** The check and the change share a commit, so that two people cannot remove each other at once. */
function change(
  request: OfficeRequest,
  leavesOffice: boolean,
  act: (who: Person) => void,
): Promise<Person> {
  return request.receiver.write(() =>
    request.store.commit(() => {
      const person = named(request);
      if (leavesOffice && request.staff.isLastInOffice(person)) {
        const advice = 'Nobody would be left to read the forms. Add another office person first.';
        throw new OfficeError(409, 'The office needs at least one person', advice);
      }
      act(person);
      return person;
    }),
  );
}

async function add(request: OfficeRequest): Promise<OfficeResponse> {
  const name = request.form.get('name') ?? '';
  const email = request.form.get('email') ?? '';
  const role = roleIn(request);
  const added = await request.receiver.write(() => request.staff.add(email, name, role));
  if (!('id' in added)) return listPage(request, { name, email, role, errors: added });
  return redirect(STAFF, `${added.name} can now sign in. Send them a link to the office.`);
}

function personPage(request: OfficeRequest): OfficeResponse {
  const person = named(request);
  const isLast = request.staff.isLastInOffice(person);
  const isYou = person.id === request.person.id;
  return page(
    'Change or remove a person',
    <StaffMember person={person} isLast={isLast} isYou={isYou} />,
  );
}

async function changeRole(request: OfficeRequest): Promise<OfficeResponse> {
  const role = roleIn(request);
  const { id, name } = await change(request, role !== 'office', (person) =>
    request.staff.setRole(person, role),
  );
  const next = id === request.person.id ? '/office/' : STAFF;
  return redirect(next, `${name} now has the ${ROLES[role].label} role.`);
}

async function remove(request: OfficeRequest): Promise<OfficeResponse> {
  const { name } = await change(request, true, (person) => request.staff.remove(person));
  return redirect(STAFF, `${name} is removed, and signed out everywhere.`);
}

export const manageStaffRoutes: OfficeRoute[] = [
  get(STAFF, listPage),
  post(STAFF, add),
  get(`${STAFF}/:id`, personPage),
  post(`${STAFF}/:id/role`, changeRole),
  post(`${STAFF}/:id/remove`, remove),
];

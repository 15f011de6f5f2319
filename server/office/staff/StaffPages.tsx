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

export interface NewPerson {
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

export function StaffList({ people, you, mailIsOn, typed }: ListProps): ReactElement {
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

export function StaffMember({ person, isLast, isYou }: MemberProps): ReactElement {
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

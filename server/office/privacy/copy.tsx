/** A copy of what is held, to print for the person that it is about. */
import type { ReactElement } from 'react';
import type { Contact } from '@/lib/forms/settings';
import { dayOf, today } from '@/lib/model/dates';
import { plural } from '@/server/support/reporting';
import { Card, Facts, Heading, Notice, PrintHint } from '../shell/parts';
import {
  get,
  page,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';
import { heldInForm, heldInPayment, type Held } from './held';
import { BACK, chosenIn, PEOPLE } from './selection';

interface CopyProps {
  held: Held[];
  contact: Contact;
  day: string;
  keptFor: string;
}

function HeldCopy({ held, contact, day, keptFor }: CopyProps): ReactElement {
  return (
    <div className="readable flow">
      <div className="screen-only">
        <Notice tone="warning">
          Read this before you hand it over: a note may name someone else. Add anything that you
          hold in your mailbox or on paper.
        </Notice>
      </div>
      <Heading
        back={BACK}
        lead={`All that ${contact.name}’s website held in these records on ${day}.`}
      >
        Your information
      </Heading>
      <PrintHint />
      {held.map(({ title, parts }, index) => (
        <Card key={index} title={title}>
          {parts.map((part) => (
            <div key={part.title}>
              <h3>{part.title}</h3>
              <div className="typed">
                <Facts facts={part.facts} />
              </div>
            </div>
          ))}
        </Card>
      ))}
      <p>
        We keep a form for {keptFor}. The privacy notice on our website says why we hold it, who
        receives it, your rights, and how to complain. To correct or erase anything, phone{' '}
        {contact.phone} or email {contact.email}.
      </p>
    </div>
  );
}

function copyPage({ store, query, manifest, settings }: OfficeRequest): OfficeResponse {
  const { records, payments } = chosenIn(store, query);
  const content = (
    <HeldCopy
      held={[...records.map((record) => heldInForm(store, record)), ...payments.map(heldInPayment)]}
      contact={manifest.forms.contact}
      day={dayOf(today()).text}
      keptFor={plural(settings.retentionDays ?? manifest.retentionDays, 'day')}
    />
  );
  return page('A copy of what is held', content);
}

export const copyRoutes: OfficeRoute[] = [get(`${PEOPLE}/copy`, copyPage)];

/** All the classes, each with its places. */
import type { ReactElement } from 'react';
import { today } from '@/lib/model/dates';
import type { ClassDetails } from '@/lib/model/manifest';
import { countPlaces, officeClasses, placesInWords } from '@/server/enrolment/places';
import type { Store } from '@/server/store/store';
import { classHref, newHref } from '../shell/hrefs';
import { Button, Heading, Rows, Tag } from '../shell/parts';
import {
  get,
  page,
  type OfficeRequest,
  type OfficeResponse,
  type OfficeRoute,
} from '../shell/route';

export function Places({ store, item }: { store: Store; item: ClassDetails }): ReactElement {
  const { name, places, full, cancelled, unlisted } = item;
  const { held: taken, offered, applying, waiting } = countPlaces(store, name);
  const isFilled = places !== undefined && taken >= places;
  return (
    <div className="places">
      {places && <progress value={taken} max={places} aria-hidden="true" />}
      <p className="tags">
        <strong>{placesInWords(taken, item)}</strong>
        {cancelled && <Tag tone="bad">Cancelled</Tag>}
        {offered > 0 && <Tag tone="info">{offered} offered</Tag>}
        {applying > 0 && <Tag tone="info">{applying} applying</Tag>}
        {waiting > 0 && <Tag>{waiting} waiting</Tag>}
        {unlisted && <Tag tone="warning">Not on the website</Tag>}
        {full && <Tag>Marked full</Tag>}
        {isFilled && taken > places && <Tag tone="bad">{taken - places} too many</Tag>}
      </p>
    </div>
  );
}

function allClasses({ store }: OfficeRequest): OfficeResponse {
  const classes = officeClasses(store);
  const groups = {
    'Starting soon': classes.filter(({ starts }) => starts >= today()),
    'Already started': classes.filter(({ starts }) => starts < today()).reverse(),
  };
  return page(
    'Classes',
    <>
      <Heading
        lead="A place is taken once it is paid for, waived or confirmed."
        actions={<Button href={newHref('class')}>Add a class</Button>}
      >
        Classes
      </Heading>
      {classes.length === 0 && (
        <p className="all-clear">
          <strong>There are no classes yet.</strong> They appear here once you{' '}
          <a href={newHref('class')}>add a class</a> to the website. Applications work without them.
        </p>
      )}
      {Object.entries(groups).map(([title, items]) => (
        <Rows key={title} title={title}>
          {items.map((item) => (
            <li key={item.name}>
              <div>
                <a href={classHref(item.name)} className="form-name">
                  {item.course}
                  <span className="visually-hidden">, {item.label}</span>
                </a>
                <p>{item.label}</p>
              </div>
              <Places store={store} item={item} />
            </li>
          ))}
        </Rows>
      ))}
    </>,
  );
}

export const classListRoutes: OfficeRoute[] = [get('/office/classes', allClasses)];

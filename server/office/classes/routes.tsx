/** The classes and their lists, and moving someone between them. */
import type { ReactElement } from 'react';
import { dayOf, today } from '@/lib/model/dates';
import type { ClassRecord } from '@/lib/model/manifest';
import { BEFORE_DEPOSIT, HOLDING_A_PLACE, type Stage } from '@/server/enrolment/stages';
import { Refused } from '@/server/enrolment/steps';
import type { Submission, Submissions } from '@/server/store/submissions';
import { plural } from '@/server/support/reporting';
import {
  get,
  post,
  RECORD,
  recordIn,
  StepForm,
  stepPage,
  takeStep,
  typed,
} from '../records/acting';
import { classHref, dialHref, Name, recordHref, Rows, StageTag, Typed } from '../records/person';
import { newHref, shortcutHref } from '../shell/hrefs';
import { Button, Card, Choices, Heading, PrintHint, Table, Tag, type Choice } from '../shell/parts';
import { notFound, page, type OfficeRoute, type Outcome, type Visit } from '../shell/route';

function countAt(store: Submissions, name: string, stages: Stage[]): number {
  const counts = store.lists.stagesIn(name);
  return stages.reduce((sum, stage) => sum + (counts[stage] ?? 0), 0);
}

export function placesTaken(store: Submissions, name: string): number {
  return countAt(store, name, HOLDING_A_PLACE);
}

function placesInWords(taken: number, { places }: ClassRecord): string {
  return places
    ? `${taken} of ${plural(places, 'place')} taken`
    : `${plural(taken, 'place')} taken`;
}

/** Those that have not ended. Someone may join a class a little late. */
export function classChoices({ manifest, store }: Visit, keep?: string): (Choice & ClassRecord)[] {
  return (manifest.classes ?? [])
    .filter(({ name, starts, ends = starts }) => ends >= today() || name === keep)
    .map((item) => ({
      ...item,
      value: item.name,
      label: `${item.course}, ${item.label}`,
      hint: placesInWords(placesTaken(store, item.name), item) + (item.full ? ', marked full' : ''),
    }));
}

function Places({ store, item }: { store: Submissions; item: ClassRecord }): ReactElement {
  const { name, places, full, starts } = item;
  const taken = placesTaken(store, name);
  const [applying, waiting] = [
    countAt(store, name, BEFORE_DEPOSIT),
    countAt(store, name, ['waiting']),
  ];
  const isFilled = places !== undefined && taken >= places;
  return (
    <div className="places">
      {places && <progress value={taken} max={places} aria-hidden="true" />}
      <p className="tags">
        <strong>{placesInWords(taken, item)}</strong>
        {applying > 0 && <Tag tone="info">{applying} applying</Tag>}
        {waiting > 0 && <Tag>{waiting} waiting</Tag>}
        {full && <Tag>Marked full</Tag>}
        {isFilled && taken > places && <Tag tone="bad">{taken - places} too many</Tag>}
        {isFilled && !full && starts >= today() && (
          <>
            {' '}
            <Tag tone="warning">Full, but the website does not say so</Tag>
            <a href={shortcutHref('full')} className="screen-only">
              Mark it full
            </a>
          </>
        )}
      </p>
    </div>
  );
}

function allClasses({ manifest: { classes = [] }, store }: Visit): Outcome {
  const groups = {
    'Starting soon': classes.filter(({ starts }) => starts >= today()),
    'Already started': classes.filter(({ starts }) => starts < today()).reverse(),
  };
  return page(
    'Classes',
    <>
      <Heading lead="A place is taken once it is paid for, waived or confirmed.">Classes</Heading>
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

function People({ title, forms }: { title: string; forms: Submission[] }): ReactElement | null {
  if (forms.length === 0) return null;
  return (
    <section className="task class-list">
      <h2>
        {title} ({forms.length})
      </h2>
      <Table
        caption={title}
        columns={['Name', 'Phone', 'Email', 'Stage']}
        rows={forms.map((form) => [
          <a key="name" href={recordHref(form)}>
            <Name form={form} />
          </a>,
          form.answers.phone && <a href={dialHref(form.answers.phone)}>{form.answers.phone}</a>,
          form.answers.email && <Typed>{form.answers.email}</Typed>,
          <StageTag key="stage" form={form} />,
        ])}
      />
    </section>
  );
}

function oneClass({ manifest, store, params }: Visit): Outcome {
  const item = manifest.classes?.find(({ name }) => name === params.name);
  if (!item) throw notFound('The website no longer has this class. Its people are in “All forms”.');
  const forms = store.lists.inClass(item.name).sort((a, b) => a.receivedAt - b.receivedAt);
  const at = (stages: Stage[]): Submission[] => forms.filter(({ stage }) => stages.includes(stage));
  const sortName = ({ answers }: Submission): string => `${answers.sname} ${answers.fname}`;
  const holding = at(HOLDING_A_PLACE).sort((a, b) =>
    sortName(a).localeCompare(sortName(b), 'en-GB'),
  );
  const details = [item.label, item.ends && `Ends ${dayOf(item.ends).text}`, item.where];
  return page(
    `${item.course} class list`,
    <>
      <Heading
        back={{ href: '/office/classes', label: 'Classes' }}
        lead={details.filter(Boolean).join(' · ')}
      >
        {item.course}
      </Heading>
      <Places store={store} item={item} />
      {forms.length === 0 && <p className="all-clear">Nobody has applied for this class yet.</p>}
      <People title="Have a place" forms={holding} />
      <People title="Still applying" forms={at(BEFORE_DEPOSIT)} />
      <People title="Waiting list, first come first" forms={at(['waiting'])} />
      <PrintHint />
    </>,
  );
}

function movePage(visit: Visit, refusal?: string): Outcome {
  const form = recordIn(visit);
  const { class: current = '', coursename } = form.answers;
  const all = classChoices(visit, current);
  const others = all.filter(({ course }) => course !== coursename);
  const chosen = [typed(visit, 'class', current)];
  const own = [
    ...all.filter(({ course }) => course === coursename),
    { value: '', label: 'No class yet' },
  ];
  const content = (
    <Card>
      <StepForm form={form} to="class">
        {own.length === 1 && <p>The website has no classes for {coursename}.</p>}
        <Choices legend="Class" name="class" options={own} chosen={chosen} />
        {others.length > 0 && (
          <details open={others.some(({ value }) => value === chosen[0])}>
            <summary>Classes of other courses</summary>
            <Choices
              legend="This changes their course too"
              name="class"
              options={others}
              chosen={chosen}
            />
          </details>
        )}
        <Button look="main">Save the class</Button>
      </StepForm>
    </Card>
  );
  return stepPage(current ? 'Move to another class' : 'Choose a class', form, content, { refusal });
}

function move(visit: Visit): Promise<Outcome> {
  const name = visit.form.get('class');
  const to = visit.manifest.classes?.find((item) => item.name === name);
  return takeStep(
    visit,
    (steps, act) => {
      if (!to && name !== '') throw new Refused('Choose a class from the list.');
      return steps.moveClass(act, to);
    },
    movePage,
  );
}

export const classRoutes: OfficeRoute[] = [
  get('/office/classes', allClasses),
  get('/office/classes/:name', oneClass),
  get(`${RECORD}/class`, movePage),
  post(`${RECORD}/class`, move),
];

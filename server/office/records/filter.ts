/** A list's filter, to and from its address. The address never holds a name, only a key to one. */
import { FORM_NAMES, readTopic } from '@/lib/forms/definitions';
import { isStage } from '@/server/enrolment/stages';
import { OTHERS, type Filter } from '@/server/store/lists';
import { OfficeError, type OfficeRequest } from '../shell/route';

export const NOBODY = 'nobody';

function recall({ query, memory }: OfficeRequest, name: string): string | undefined {
  const key = query.get(name);
  const text = memory.recall(key);
  if (!key || text !== undefined) return text;
  throw new OfficeError(410, 'That search has ended', 'Choose “All forms”, and search again.');
}

/** A saved address may name a course that has since been renamed. */
function currentName({ store }: OfficeRequest, name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const courses = store.catalogue.courses();
  if (courses.some((course) => course.name === name)) return name;
  return courses.find(({ earlier }) => earlier.includes(name))?.name ?? name;
}

export function readFilter(request: OfficeRequest): Filter {
  const given = (name: string): string | undefined => request.query.get(name) || undefined;
  const stage = given('stage');
  return {
    text: recall(request, 'search'),
    form: [...FORM_NAMES, OTHERS].find((name) => name === given('show')),
    spam: given('show') === 'spam' || undefined,
    stage: stage && isStage(stage) ? stage : undefined,
    course: currentName(request, given('course')),
    class: given('class'),
    topic: readTopic(given('topic')),
    owner: given('owner') === NOBODY ? null : recall(request, 'owner'),
  };
}

/** Turns a posted filter into the query of an address. */
export function filterQuery({ form, memory }: OfficeRequest): URLSearchParams {
  const query = new URLSearchParams();
  for (const name of ['search', 'show', 'stage', 'course', 'class', 'topic', 'owner']) {
    const value = form.get(name)?.trim().slice(0, 300);
    const isName = name === 'search' || (name === 'owner' && value !== NOBODY);
    if (value) query.set(name, isName ? memory.keep(value) : value);
  }
  return query;
}

export function pageNumber({ query }: OfficeRequest): number {
  return Number(/^[1-9]\d{0,5}$/.exec(query.get('page') ?? '')?.[0] ?? 1);
}

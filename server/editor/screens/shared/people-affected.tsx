/** Says how many people a change to a class affects, before it is published. It names nobody. */
import type { ReactElement } from 'react';
import { today } from '@/lib/model/dates';
import { locationOf } from '@/lib/model/locations';
import type { ClassDetails } from '@/lib/model/manifest';
import type { Difference, TwoVersions } from '@/server/editor/model/differences';
import { countEveryoneIn, lastDayOf } from '@/server/enrolment/places';
import { Notice } from '@/server/office/shell/parts';
import type { OfficeRequest } from '@/server/office/shell/route';
import { people } from '@/server/support/reporting';

/** The fields whose change the people in a class must hear of. */
const TOLD_OF = ['course', 'starts', 'ends', 'times', 'where', 'no_class_on', 'cancelled', 'draft'];

export function fileOfClass({ file, name }: ClassDetails): string {
  return file ?? `classes/${name}.md`;
}

/** The classes still to end that a file makes: a class's own, or all of a course's. */
export function classesOfFile({ store, manifest }: OfficeRequest, path: string): ClassDetails[] {
  const courseFile = path.replace(/\.md$/i, '').toLowerCase();
  return store.catalogue
    .classes()
    .filter((item) => item.unlisted !== 'removed' && lastDayOf(item) >= today())
    .filter(
      (item) =>
        fileOfClass(item) === path.normalize('NFC') ||
        manifest.courseFiles?.[item.course]?.toLowerCase() === courseFile,
    );
}

/** A course's people are affected only if it leaves the website. */
export function isFeltByPeople(
  { path, after }: TwoVersions,
  { fields, text }: Difference,
): boolean {
  const names = locationOf(path) === 'classes' ? TOLD_OF : ['draft'];
  // A class that a form cannot read is compared as text, so anything in it may have changed.
  const isUnread =
    locationOf(path) === 'classes' && fields.length === 0 && text?.after.startsWith('---');
  return !after || Boolean(isUnread) || fields.some(({ name }) => names.includes(name));
}

interface Props {
  request: OfficeRequest;
  path: string;
  /** Set this where nothing has been changed yet. */
  isHypothetical?: boolean;
}

export function PeopleAffected({ request, path, isHypothetical }: Props): ReactElement | null {
  const count = classesOfFile(request, path).reduce(
    (sum, { name }) => sum + countEveryoneIn(request.store, name),
    0,
  );
  if (count === 0) return null;
  return (
    <Notice tone="warning">
      <strong>
        {isHypothetical ? 'A change to its dates, times or place' : 'This'} affects {people(count)}.
      </strong>{' '}
      Publishing does not tell them. The office’s To do will ask for that next.
    </Notice>
  );
}

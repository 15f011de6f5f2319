/** A qualification, and the units that are shown on its page. */
import type { Unit, UnitGroup } from '@/lib/model/courses';
import { idFor } from '../markdown/outline';
import * as field from '../read/field-types';
import { inForm, needed } from '../read/fields';
import type { Context } from '../resolve/body';
import { filesOf } from '../resolve/content-file';
import { AWARDED_FIELDS, defineCourseKind } from './courses';
import {
  buildAll,
  defineListedKind,
  grouped,
  LISTING_FIELDS,
  PREVIOUS_TITLES,
  refuseTwins,
} from './entry';

export const QUALIFICATION = defineCourseKind({
  name: 'qualification',
  location: 'certifications',
  matches: (fields) =>
    fields.some(({ name, lines }) => name === 'kind' && /^\W*qual/i.test(lines.join(''))),
  parents: ['Certifications'],
  groupField: 'group',
  fields: AWARDED_FIELDS,
  sections: {
    Overview: 'text',
    'Who is this training for?': 'text',
    'Skills at each level': 'items',
    Units: 'text',
  },
  build: (base, { awarding_body, assessment }, body) => ({
    kind: 'qualification',
    ...base,
    awarding_body,
    assessment,
    levels: body.items('Skills at each level'),
    units_intro: body.htmlUnder('Units'),
  }),
});

const unitId = (name: string): string => `unit-${name}`;
const unitGroupId = (heading: string): string => `units-${idFor(heading)}`;

export const UNIT = defineListedKind({
  name: 'unit',
  location: 'itq-units',
  label: 'ITQ units',
  isConfirmedAsOne: true,
  fields: {
    ...LISTING_FIELDS,
    group: needed(
      inForm(field.text('The heading that it goes under on the page.'), { options: 'in use' }),
    ),
    levels: field.text('Such as Levels 1 to 3.'),
    previous_titles: {
      ...PREVIOUS_TITLES,
      help: 'Its earlier titles, so that the check can find where they are still used.',
    },
  },
  isShownOn: (page) => page.kind === QUALIFICATION,
  idsOn: (page, { name, fields }) =>
    page.kind === QUALIFICATION ? [unitId(name), unitGroupId(fields.group)] : [],
  starter: {
    values: { group: 'Getting started' },
    body: 'Say what a learner does in this unit, in two sentences.',
  },
  build({ name, fields, tree }, body): Unit {
    body.needText();
    body.refuseHeadings(tree.children);
    return {
      file_name: name,
      id: unitId(name),
      unit_title: fields.title,
      unit_purpose_and_aims: body.html(tree.children),
      levels: fields.levels || undefined,
      search_words: fields.search_words,
    };
  },
});

export function buildUnitGroups(context: Context): UnitGroup[] {
  const files = filesOf(UNIT, context.files);
  const groups = grouped(files, ({ fields }) => fields.group || 'Other units', 'group');
  refuseTwins(files, { noun: 'title', field: 'title' }, ({ fields }) => fields.title);
  return [...groups]
    .map(([heading, members]) => ({
      heading,
      id: unitGroupId(heading),
      units: buildAll(UNIT, context, members),
    }))
    .filter(({ units }) => units.length > 0);
}

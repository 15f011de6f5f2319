import type { Unit, UnitGroup } from '@/lib/model/courses';
import { unitGroupId, unitId } from '../anchors';
import type { Context } from '../context';
import type { Document } from '../documents';
import { Body } from '../markdown/body';
import { grouped, refuseTwins, shown } from './entry';

function unitOf(document: Document<'unit'>, context: Context): Unit {
  const { name, fields, tree } = document;
  const body = new Body(document, context);
  body.needText();
  body.refuseHeadings(tree.children);
  return {
    file_name: name,
    id: unitId(document),
    unit_title: fields.title,
    unit_purpose_and_aims: body.html(tree.children),
    levels: fields.levels || undefined,
    search_words: fields.search_words,
  };
}

export function buildUnitGroups(documents: Document<'unit'>[], context: Context): UnitGroup[] {
  refuseTwins(documents, 'title', ({ fields }) => fields.title);
  const groups = grouped(documents, ({ fields }) => fields.group || 'Other units', 'group');
  return [...groups].flatMap(([heading, members]) => {
    const units = shown(members, (document) => unitOf(document, context));
    return units.length > 0 ? { heading, id: unitGroupId(heading), units } : [];
  });
}

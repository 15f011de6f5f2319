/** How one file was read, for the `show` command. */
import type { Content } from '@/lib/model/content';
import type { Html } from '@/lib/model/html';
import type { Context } from './context';
import { menuOf } from './directory';
import type { Document } from './documents';
import { Body } from './markdown/body';

export interface FileReading {
  file: string;
  kind: string;
  /** The fields that are set, as they were understood. */
  fields: Record<string, unknown>;
  body: Html;
  /** All that the site's pages are given for this file. */
  model: unknown;
}

function modelOf(document: Document, content: Content): unknown {
  const own = ({ file_name }: { file_name: string }): boolean => file_name === document.name;
  switch (document.kind) {
    case 'site':
      return content.site;
    case 'messages':
      return content.messages;
    case 'form options':
      return content.forms.options;
    case 'page':
      return { ...content.pages.find(own), tree: undefined };
    case 'project':
      return content.projects.find(own);
    case 'unit':
      return content.unitGroups.flatMap(({ units }) => units).find(own);
    case 'policy':
      // The tree says what the body says, at twenty times the length.
      return { ...content.policies.find(own), tree: undefined };
    default:
      return content.courses.find((course) => own(course) && course.menu === menuOf(document));
  }
}

export function readingOf(document: Document, content: Content, context: Context): FileReading {
  const set = Object.entries(document.fields).filter(([, value]) => `${value ?? ''}` !== '');
  return {
    file: document.file,
    kind: document.kind,
    fields: Object.fromEntries(set),
    body: new Body(document, context).html(document.tree.children),
    model: modelOf(document, content),
  };
}

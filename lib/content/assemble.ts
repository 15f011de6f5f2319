/** Builds the whole model from a listing of the content folder, and collects every problem. */
import path from 'node:path';
import type { Content } from '@/lib/model/content';
import { SUBJECTS } from '@/lib/model/courses';
import { today } from '@/lib/model/dates';
import type { Picture } from '@/lib/model/entries';
import { FIXED_PAGES } from '@/lib/model/fixed-pages';
import type { Context } from './context';
import { Directory } from './directory';
import { ofKind, readDocument, type Document } from './documents';
import { retentionDays } from './environment';
import { FOLDERS, kindOf, PICTURE, SINGLE_FILES } from './files/filing';
import { shownPath, type ContentFile } from './files/scan';
import { buildCourses } from './kinds/courses';
import { refuseTwins } from './kinds/entry';
import { buildOptions } from './kinds/form-options';
import { buildForms } from './kinds/forms';
import { buildMessages } from './kinds/messages';
import { buildPages } from './kinds/pages';
import { buildPolicies } from './kinds/policies';
import { buildProjects } from './kinds/projects';
import { buildSite, detailsOf } from './kinds/site';
import { buildUnitGroups } from './kinds/units';
import { placeholdersFor } from './markdown/placeholders';
import { inspectAll } from './pictures/inspect';
import { NO_PICTURE, PictureLibrary } from './pictures/library';
import { attempt, inOrder, type Problem } from './problems';

export interface Assembly {
  /** As much as could be read. It is complete only if there are no problems. */
  content?: Content;
  documents: Document[];
  context?: Context;
  problems: Problem[];
  notes: Problem[];
}

/** Reports a problem with a whole file, given its path inside the content folder. */
type Refuse = (inside: string, message: string) => void;

const PUT_BACK = 'The site needs this file, and it is missing. Put it back, with this name.';

function checkFileNames(documents: Document[], refuse: Refuse): void {
  const folderOf = ({ source }: Document): string => path.dirname(source.path).toLowerCase();
  const paths = new Set(
    documents.map((each) => path.posix.join(folderOf(each), `${each.name}.md`)),
  );
  const pages = Object.keys(FIXED_PAGES).map((name) => `pages/${name}.md`);
  for (const needed of [...Object.keys(SINGLE_FILES), ...pages]) {
    if (!paths.has(needed)) refuse(needed, PUT_BACK);
  }
  for (const folder of ['.', ...Object.keys(FOLDERS)]) {
    const inside = documents.filter((each) => folderOf(each) === folder);
    refuseTwins(inside, 'file name', ({ name }) => name, String);
  }
}

function sharedIllustrations(pictures: PictureLibrary, refuse: Refuse): Content['illustrations'] {
  const entries = [...SUBJECTS, 'not found'].map((name): [string, Picture] => {
    const file = `illustrations/${name.replace(' ', '-')}.svg`;
    const find = (): Picture | undefined =>
      pictures.illustration(name) ?? void refuse(file, PUT_BACK);
    return [name, attempt(find, (message) => refuse(file, message)) ?? NO_PICTURE];
  });
  return Object.fromEntries(entries) as Content['illustrations'];
}

export async function assemble(
  directory: string,
  files: ContentFile[],
  drafts: boolean,
): Promise<Assembly> {
  const problems: Problem[] = [];
  const refuse: Refuse = (inside, message) => {
    const file = shownPath(path.join(/*turbopackIgnore: true*/ directory, inside));
    problems.push({ file, line: 1, message });
  };

  const documents = files.flatMap((file) => {
    const kind = attempt(
      () => kindOf(file),
      (message) => refuse(file.path, message),
    );
    return kind ? readDocument(file, kind, drafts, problems) : [];
  });
  checkFileNames(documents, refuse);
  const [siteFile] = ofKind(documents, 'site');
  const [messagesFile] = ofKind(documents, 'messages');
  const [optionsFile] = ofKind(documents, 'form options');
  if (!siteFile || !messagesFile || !optionsFile) {
    return { documents, problems: inOrder(problems), notes: [] };
  }

  const opened = files.filter(({ stamp }) => stamp !== '');
  const details = detailsOf(siteFile, retentionDays(problems));
  const context: Context = {
    directory: new Directory(documents),
    pictures: new PictureLibrary(
      await inspectAll(opened.filter((file) => PICTURE.test(file.path))),
    ),
    placeholders: placeholdersFor(details),
    pdfs: opened.filter((file) => /\.pdf$/i.test(file.path)),
    today: today(),
    notes: [],
  };

  const pageFiles = ofKind(documents, 'page');
  const courseFiles = ofKind(documents, 'course', 'certification', 'qualification');
  const site = buildSite(siteFile, details, context);
  const illustrations = sharedIllustrations(context.pictures, refuse);
  const courses = buildCourses(courseFiles, illustrations, context);
  const options = buildOptions(optionsFile, courseFiles, courses, context);
  const content: Content = {
    site,
    forms: buildForms(siteFile, site, pageFiles, options, context),
    messages: buildMessages(messagesFile, context),
    ...buildPages(pageFiles, context),
    courses,
    unitGroups: buildUnitGroups(ofKind(documents, 'unit'), context),
    projects: buildProjects(ofKind(documents, 'project'), context),
    policies: buildPolicies(ofKind(documents, 'policy'), context),
    spellings: context.directory.spellings(),
    illustrations,
    pictureFiles: context.pictures.published,
  };
  return {
    content,
    documents,
    context,
    problems: inOrder(problems),
    notes: inOrder(context.notes),
  };
}

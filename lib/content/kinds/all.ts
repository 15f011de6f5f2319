/** Every kind of file, and how they make up the site. A new kind is added here, twice. */
import type { Content } from '@/lib/model/content';
import { isMarkdown } from '@/lib/model/content-files';
import { locationOf, LOCATIONS } from '@/lib/model/locations';
import { comingEvents } from '@/lib/model/news';
import { listed, Mistake, nearest } from '../problems';
import { CANNOT_OPEN, type DiskFile } from '../read/files';
import { PICTURE } from '../read/pictures';
import type { Context } from '../resolve/body';
import { building, filesOf, type Kind } from '../resolve/content-file';
import { CERTIFICATION } from './certifications';
import { buildClasses, CLASS } from './classes';
import { buildCourses } from './courses';
import { buildAll } from './entry';
import { buildForms, FORM_OPTIONS } from './forms';
import { buildJoiningForm, JOINING_FORM } from './joining-form';
import { LANGUAGE } from './languages';
import { buildMessages, SHARED_MESSAGES } from './messages';
import { buildNews, EVENT, NEWS, STORY } from './news';
import { buildPages, PAGE } from './pages';
import { POLICY } from './policies';
import { buildProjects, PROJECT } from './projects';
import { buildUnitGroups, QUALIFICATION, UNIT } from './qualifications';
import { SHORT_COURSE } from './short-courses';
import { buildSite, SITE, type SiteDetails } from './site';

export const KINDS: Kind[] = [
  SITE,
  SHARED_MESSAGES,
  FORM_OPTIONS,
  JOINING_FORM,
  SHORT_COURSE,
  CERTIFICATION,
  QUALIFICATION,
  CLASS,
  NEWS,
  EVENT,
  STORY,
  UNIT,
  PROJECT,
  POLICY,
  PAGE,
  LANGUAGE,
];

export const SINGLE_FILES: string[] = LOCATIONS.filter(isMarkdown);
export const FOLDERS: string[] = LOCATIONS.filter((location) => !isMarkdown(location));

/** Gives no kinds for a picture, a PDF or a README. Any other stray file would be missed in silence. */
export function kindsFor({ path, stamp }: Pick<DiskFile, 'path' | 'stamp'>): Kind[] {
  if (stamp === '') throw new Mistake(CANNOT_OPEN);
  const location = locationOf(path);
  if (location) return KINDS.filter((kind) => kind.location === location);

  const parts = path.toLowerCase().split('/');
  const name = parts.at(-1)!;
  if (PICTURE.test(name) || name.endsWith('.pdf') || name === 'readme.md') return [];

  if (!isMarkdown(name) || name.endsWith('.md.md')) {
    const proper = `${name.replace(/(\.md)?(\.[^.]*)?$/, '')}.md`;
    throw new Mistake(
      `This file would not be shown. If it is a page, save it as plain text named "${proper}". ` +
        'If not, move it out of the content folder.',
    );
  }
  const meant = nearest(parts[0]!, parts.length > 1 ? FOLDERS : SINGLE_FILES);
  if (meant && isMarkdown(meant))
    throw new Mistake(`This file is not read. Is it meant to be ${meant}?`);
  const where = meant ? `the folder ${meant}` : `one of these folders: ${listed(FOLDERS)}`;
  throw new Mistake(`This file would not be shown from here. Move it straight into ${where}.`);
}

export function buildContent(details: SiteDetails, context: Context): Content {
  const site = buildSite(details, context);
  const courses = buildCourses(context);
  const { classes, startedClasses, classesOfClosedCourses } = buildClasses(courses, context);
  const articles = buildNews(context);
  const posts = [...articles.news, ...comingEvents(articles.events)];
  return {
    today: context.today,
    site,
    forms: buildForms(site, courses, classes, context),
    joiningForm: buildJoiningForm(context),
    messages: building(filesOf(SHARED_MESSAGES, context.files)[0]!, () => buildMessages(context)),
    ...buildPages({ 'class-dates': classes, 'news-and-events': posts }, context),
    courses,
    classes,
    startedClasses,
    classesOfClosedCourses,
    ...articles,
    unitGroups: buildUnitGroups(context),
    projects: buildProjects(context),
    policies: buildAll(POLICY, context),
    languages: buildAll(LANGUAGE, context),
    spellings: context.directory.spellings(),
    illustrations: context.illustrations,
    uploads: context.uploads,
    pictureFiles: context.pictures.published,
  };
}

/** What a form starts with when React arrives. */
import { chosenClass, linkedCourse } from '@/lib/forms/classes';
import { fieldsOf, readTopic } from '@/lib/forms/definitions';
import type { FormName, FormSettings } from '@/lib/forms/settings';
import { courseIn, type Answers } from '@/lib/forms/validate';
import type { Memory } from './memory';

/** A reload or Back, not a link. Its replacement, PerformanceNavigationTiming, is not in iOS 14. */
export function hasComeBack(): boolean {
  return performance.navigation?.type > 0;
}

interface Sources {
  /** What the page came with. */
  given: Answers;
  /** What its boxes hold now. */
  onScreen: Answers;
  memory: Memory;
}

/**
 * What was typed while React was on its way comes first. A link that has just been followed comes
 * next, then what the tab has kept, and last what the page came with.
 */
export function restoreAnswers(
  form: FormName,
  settings: FormSettings,
  { given, onScreen, memory }: Sources,
): { answers: Answers; closedClassOf?: string } {
  const query = new URLSearchParams(location.search);
  const topic = readTopic(query.get('topic'));
  const link: { answers: Answers; closedClassOf?: string } | undefined =
    form === 'application'
      ? linkedCourse(query.get('course'), query.get('class'), settings)
      : topic && { answers: { topic } };
  // After a reload, the visitor may have changed the course since they followed this link.
  const isOldLink = hasComeBack() && memory.link === location.search;
  const answers: Answers = {
    ...given,
    ...link?.answers,
    ...memory.answers,
    ...(!isOldLink && link?.answers),
  };

  const untouched: Answers = {
    ...given,
    ...(onScreen.coursename === link?.answers.coursename && { coursename: onScreen.coursename! }),
    ...(topic && onScreen.topic === topic && { topic }),
  };
  for (const name of [...fieldsOf(form).map((field) => field.name), 'class']) {
    const value = onScreen[name];
    if (value !== undefined && value !== (untouched[name] ?? '')) answers[name] = value;
  }
  // The course may have been renamed, or the class closed, since the tab kept them.
  if (answers.coursename) answers.coursename = courseIn(answers.coursename, settings.options) ?? '';
  if (answers.class && !chosenClass(answers, settings)) {
    return { answers: { ...answers, class: '' }, closedClassOf: answers.coursename };
  }
  return { answers, closedClassOf: link?.closedClassOf };
}

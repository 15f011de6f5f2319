/** What the site said of a form's class, and of the office, on the day that it came. */
import type { Answers } from '@/lib/forms/validate';
import { classFlag } from '@/lib/model/applications';
import { reopening } from '@/lib/model/closures';
import { today } from '@/lib/model/dates';
import type { SiteManifest } from '@/lib/model/manifest';
import { toldByForm } from '../enrolment/told';
import type { Post } from '../store/submissions';
import { startOfDay } from '../support/time';

export function circumstancesOf(
  answers: Answers,
  site: SiteManifest,
  now = Date.now(),
): Pick<Post, 'told' | 'classFlag' | 'countsFrom'> {
  const day = today(now);
  const reopens = reopening(site.forms.closed ?? [], day);
  const countsFrom = reopens && startOfDay(reopens.iso);
  if (!answers.class) return { countsFrom };
  const chosen = site.classes?.find(({ name }) => name === answers.class);
  return {
    countsFrom,
    told: toldByForm(chosen),
    classFlag: classFlag(chosen, answers.coursename, day),
  };
}

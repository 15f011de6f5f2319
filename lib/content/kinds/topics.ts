import type { Week } from '@/lib/model/courses';
import type { Html } from '@/lib/model/html';
import type { Body } from '../markdown/body';
import { lineOf } from '../markdown/nodes';
import { quote } from '../wording';

const TOPICS = 'What topics will you cover?';
/** One week, so not "Week 1-2". */
const WEEK = /^week\s*(\d{1,2})(?!\s*(?:\p{Pd}|to|and|&)\s*\d+\b)[\p{Pd}:.,\s]+(.*[\p{L}\d].*)$/iu;

/** Weeks if the section has `###` headings, and a plain list if it has not. */
export function topicsOf(body: Body): Week[] | Html[] {
  const nodes = body.under(TOPICS);
  if (!nodes.some(({ type }) => type === 'heading')) {
    return body.bullets(nodes, TOPICS).map((bullet) => body.inlineHtml(bullet));
  }

  const { report, unfinished } = body.document;
  let previous = 0;
  return body.parts(TOPICS).map(({ heading, nodes: below }) => {
    const words = body.words([heading]);
    const [, number, title = ''] = WEEK.exec(words) ?? [];
    const week = number ? Number(number) : previous + 1;
    if (!number) {
      const advice = `Write it like "### Week ${week}: Getting started".`;
      report(lineOf(heading), `${quote(words)} needs one week number and a title. ${advice}`);
    } else if (week <= previous) {
      report(lineOf(heading), `Week ${week} comes after week ${previous}. Number them in order.`);
    }
    if (below.length === 0 && !unfinished) {
      report(lineOf(heading), `${quote(words)} has no topics. Add bullets under it.`);
    }
    previous = week;
    const sections = body.bullets(below, words).map((bullet) => body.inlineHtml(bullet));
    return { week, title, sections };
  });
}

import type { Page } from '@/lib/model/content';
import { AVAILABILITY_LABELS, type Course } from '@/lib/model/courses';
import { groupBy, type Link } from '@/lib/model/entries';
import { pageHref } from '@/lib/model/fixed-pages';
import { hrefFor, type MenuName } from '@/lib/routes/addresses';

export interface MenuLink extends Link {
  /** Why a course cannot be taken. */
  note?: string;
  /** A wider screen has room for it above the menu. */
  phoneOnly?: true;
  /** A browser should not translate its label. */
  isName?: true;
}

export interface Menu extends MenuLink {
  groups: { heading: string; links: MenuLink[] }[];
  /** The menu's own page, and other ways to choose. */
  more: Link[];
}

export type MenuItem = MenuLink | Menu;

function courseLink({ title, href, availability }: Course): MenuLink {
  const note = AVAILABILITY_LABELS[availability];
  return { label: title, href, isName: true, ...(note && { note }) };
}

function menu(name: MenuName, indexLabel: string, courses: Course[], dates?: Page): Menu {
  const listed = courses.filter((course) => course.menu === name);
  return {
    label: name,
    href: hrefFor(name),
    groups: groupBy(listed, (course) => course.group).map(([heading, members]) => ({
      heading,
      links: members.map(courseLink),
    })),
    more: [
      { label: indexLabel, href: hrefFor(name) },
      { label: 'Help me choose', href: pageHref('find-a-course') },
      ...(dates?.listed ? [{ label: 'Class dates', href: dates.href }] : []),
    ],
  };
}

export function menuItems(courses: Course[], classDates?: Page): MenuItem[] {
  return [
    { label: 'Home', href: pageHref('home') },
    { label: 'Projects', href: pageHref('projects') },
    menu('Training', 'All short courses', courses, classDates),
    menu('Certifications', 'See and compare them all', courses, classDates),
    { label: 'Policies & Resources', href: pageHref('policies-and-resources') },
    { label: 'Contact us', href: pageHref('contact-us') },
    { label: 'About us', href: pageHref('about-us') },
    { label: 'How To Enrol', href: pageHref('how-to-enrol') },
    { label: 'Get Involved', href: pageHref('get-involved'), phoneOnly: true },
  ];
}

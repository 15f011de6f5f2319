import { createElement, type ReactElement } from 'react';
import type { PageProps, PlaceProps } from '@/components/layout/PageFrame';
import { isFixedPage, type FixedPageName } from '@/lib/model/fixed-pages';
import { AboutPage } from './AboutPage';
import { CallMeBackPage } from './CallMeBackPage';
import { CertificationsPage } from './CertificationsPage';
import { ClassDatesPage } from './ClassDatesPage';
import { ContactPage } from './ContactPage';
import { DonatePage } from './DonatePage';
import { EnrolPage } from './EnrolPage';
import { FeesPage } from './FeesPage';
import { FinderPage } from './FinderPage';
import { GetInvolvedPage } from './GetInvolvedPage';
import { NewsPage } from './NewsPage';
import { OrdinaryPage } from './OrdinaryPage';
import { PoliciesPage } from './PoliciesPage';
import { ProjectsPage } from './ProjectsPage';
import { SearchPage } from './SearchPage';
import { ThanksPage } from './ThanksPage';
import { TrainingPage } from './TrainingPage';
import { WelcomePage } from './WelcomePage';

/** The pages that have a layout of their own, by file name. */
const LAYOUTS: Partial<Record<FixedPageName, (props: PageProps) => ReactElement>> = {
  projects: ProjectsPage,
  training: TrainingPage,
  certifications: CertificationsPage,
  'policies-and-resources': PoliciesPage,
  'about-us': AboutPage,
  'contact-us': ContactPage,
  'call-me-back': CallMeBackPage,
  'how-to-enrol': EnrolPage,
  'get-involved': GetInvolvedPage,
  donate: DonatePage,
  'find-a-course': FinderPage,
  search: SearchPage,
  'class-dates': ClassDatesPage,
  'news-and-events': NewsPage,
  'course-list-and-fees': FeesPage,
  'enquiry-sent': (props) => <ThanksPage {...props} form="enquiry" />,
  'application-sent': (props) => <ThanksPage {...props} form="application" />,
};

/** A place one folder deep. */
export function PageLayout({ place, ...given }: PlaceProps): ReactElement | null {
  if (place.kind === 'language')
    return <WelcomePage content={given.content} language={place.entry} />;
  if (place.kind !== 'page') return null;
  const [page, props] = [place.entry, { ...given, trail: place.trail }];
  const layout = isFixedPage(page.file_name) && LAYOUTS[page.file_name];
  return layout ? createElement(layout, props) : <OrdinaryPage {...props} page={page} />;
}

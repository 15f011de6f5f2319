/** The pages that the site is built around, by file name. Each title is also its address. */
export const FIXED_TITLES = {
  home: 'Home',
  projects: 'Projects',
  training: 'Training',
  certifications: 'Certifications',
  'policies-and-resources': 'Policies & Resources',
  'about-us': 'About Us',
  'contact-us': 'Contact Us',
  'how-to-enrol': 'How To Enrol',
  'get-involved': 'Get Involved',
  donate: 'Donate',
  'find-a-course': 'Find A Course',
  search: 'Search',
  'course-list-and-fees': 'Course List And Fees',
  'enquiry-sent': 'Enquiry Sent',
  'application-sent': 'Application Sent',
  'privacy-notice': 'Privacy Notice',
  'deposit-and-cancellation-terms': 'Deposit And Cancellation Terms',
} as const;

export type FixedPageName = keyof typeof FIXED_TITLES;

/** The two menus, which are also the first part of every course's address. */
export const MENUS = ['Training', 'Certifications'] as const;
export type MenuName = (typeof MENUS)[number];

/** Top-level names that the build or the server uses, so no page may take them. */
export const RESERVED_NAMES = [
  ...['404', '404.html', 'index', 'index.html', '_next', '_not-found', 'pagefind'],
  ...['documents', 'pictures', 'sharing', 'contactform', 'enrolnow', 'healthz'],
  ...['site.json', 'sitemap.xml', 'robots.txt', 'favicon.ico', 'icon.svg', 'apple-icon.png'],
];

export const FEES_DOCUMENT = 'course-list-and-fees';

/** A title as a folder name: unchanged, but for what Windows or an address cannot hold. */
export function segmentFor(title: string): string {
  return title
    .normalize('NFC')
    .replace(/[/\\:*?"<>|#%\s]+/g, ' ')
    .replace(/^[. ]+|[. ]+$/g, '');
}

/** Builds every page's href. `+` and `&` are encoded, since some hosts read a bare `+` as a space. */
export function hrefFor(...titles: string[]): string {
  return `/${titles.map((title) => `${encodeURIComponent(segmentFor(title))}/`).join('')}`;
}

export function pageHref(name: FixedPageName): string {
  return name === 'home' ? hrefFor() : hrefFor(FIXED_TITLES[name]);
}

/** The application form, with a course already chosen when its form value is given. */
export function enrolHref(formValue?: string): string {
  const query = formValue ? `?course=${encodeURIComponent(formValue)}` : '';
  return `${pageHref('how-to-enrol')}${query}#apply`;
}

export function documentHref(fileName: string): string {
  return `/documents/${encodeURIComponent(fileName)}.pdf`;
}

/** An exam's row in the comparison on the Certifications page. */
export function examRowId(fileName: string): string {
  return `exam-${fileName}`;
}

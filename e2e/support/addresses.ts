/** The addresses that people may have saved or printed. They must keep working. */

const TOP_PAGES = {
  '/': 'Empowering you in IT',
  '/Projects': 'Projects',
  '/Training': 'Training',
  '/Policies & Resources': 'Policies & Resources',
  '/Certifications': 'Certifications',
  '/About Us': 'About Us',
  '/Contact Us': 'Contact Us',
  '/Get Involved': 'Get Involved',
  '/Donate': 'Donate',
  '/How To Enrol': 'How To Enrol',
};

export const ITQ = 'OCR ITQ Levels 1 - 3 in IT User Skills';

/** In menu order. */
export const MENUS = {
  Certifications: {
    CompTIA: [
      ...[
        'A+',
        'CASP+',
        'Cloud Essentials+',
        'DataSys+',
        'DataX',
        'Security+',
        'Server+',
        'Linux+',
      ],
      ...['Cloud+', 'CySA+', 'ITF+', 'PenTest+', 'Network+', 'Data+', 'Project+', 'Tech+'],
    ],
    'OCR ITQ': [ITQ],
  },
  Training: {
    'Digital Skills': [
      ...['Artificial Intelligence', 'Digital Marketing', 'Digital Skills for Work and Life'],
      ...['Embracing Digital Technology', 'Mobile', 'Reimagine Your Career', 'Social Media'],
      ...['User Experience', 'Web Analytics'],
    ],
    'The Digital Economy': ['Selling Through Customer Insight'],
  },
};

/** Each address, as a person would type it, with words from its `h1`. */
export const ROUTES = {
  ...TOP_PAGES,
  ...Object.fromEntries(
    Object.entries(MENUS).flatMap(([menu, groups]) =>
      Object.values(groups)
        .flat()
        .map((title) => [`/${menu}/${title}`, title === 'ITF+' ? 'IT Fundamentals' : title]),
    ),
  ),
};

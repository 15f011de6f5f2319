/** The headings of a course page. Editors link to these ids, so the content check knows them too. */
export const SECTIONS = {
  overview: { heading: 'Overview', id: 'overview' },
  audience: { heading: 'Who is this training for?', id: 'who-is-this-training-for' },
  skills: { heading: 'Skills you will learn', id: 'skills-you-will-learn' },
  description: { heading: 'Description', id: 'description' },
  topics: { heading: 'What topics will you cover?', id: 'what-topics-will-you-cover' },
  learning: { heading: 'Learning on this course', id: 'learning-on-this-course' },
  achievements: { heading: 'Key Achievements', id: 'key-achievements' },
  levels: { heading: 'Skills at each level', id: 'skills-at-each-level' },
  units: { heading: 'Units', id: 'units' },
};

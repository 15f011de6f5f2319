import { resolveSpelling } from '@/lib/routes/spellings';
import { readContent } from '../load';
import {
  certification,
  contentWith,
  course,
  COURSE_BODY,
  folderWith,
  htmlOf,
  markdown,
  only,
  page,
  problemsWith,
  qualification,
} from '../test-support/folder';

const SITE = {
  'certifications/itf.md': certification({ title: 'ITF+', full_name: 'CompTIA IT Fundamentals' }),
  'certifications/itq.md': qualification(),
  'training/mail.md': course({ previous_titles: 'Post, EMAIL' }),
  'policies/fire.md': page('## Get out', { title: 'Fire Safety' }),
  'projects/bank.md': page('## Who can ask', { title: 'National Databank' }),
  'itq-units/audio.md': markdown({ title: 'Audio', group: 'Sound and video' }, 'Words.'),
};

test.each([
  ['/About Us', '/About%20Us/'],
  ['/About%20Us/', '/About%20Us/'],
  ['about-us', '/About%20Us/'],
  ['about-us.md', '/About%20Us/'],
  ['../training/mail.md', '/Training/Email/'],
  ['/', '/'],
  [
    '/Policies & Resources/Fire Safety#Get out',
    '/Policies%20%26%20Resources/Fire%20Safety/#get-out',
  ],
  ['/certifications/itf-plus#why-take-it', '/Certifications/ITF%2B/#why-take-it'],
  ['/training/post', '/Training/Email/'],
  ['/how-to-enrol?course=Email#apply', '/How%20To%20Enrol/?course=Email#apply'],
  ['/contact-us#enquire', '/Contact%20Us/#enquire'],
  ['/certifications#exam-itf', '/Certifications/#exam-itf'],
  ['/certifications/itq#audio', '/Certifications/ITQ/#unit-audio'],
  ['/certifications/itq#units-sound-and-video', '/Certifications/ITQ/#units-sound-and-video'],
  ['/projects#national-databank', '/Projects/#national-databank'],
  ['/documents/fire.pdf', '/documents/fire.pdf'],
  ['/documents/course-list-and-fees.pdf', '/documents/course-list-and-fees.pdf'],
  ['/icon.svg', '/icon.svg'],
  ['tel:+441214960000', 'tel:+441214960000'],
  ['tel:0121 496 0000', 'tel:+441214960000'],
  ['tel:999', 'tel:999'],
  ['hello@example.org', 'mailto:hello@example.org'],
  ['www.gov.uk/a_(b)', 'https://www.gov.uk/a_(b)'],
  ['HTTPS://www.gov.uk', 'https://www.gov.uk/'],
])('a link to %s leads to %s', async (typed, href) => {
  expect(await htmlOf(`[Go](${typed})`, SITE)).toBe(`<p><a href="${href}">Go</a></p>`);
});

test.each([
  ['/abuot-us', 'Did you mean "/About Us"?'],
  ['/mail', 'Did you mean "/Training/Email"?'],
  ['/100%', 'leads to no page'],
  ['/documents/none.pdf', 'leads to no page'],
  ['/../package.json', 'leads to no page'],
  ['/contact-us#enqiure', 'Did you mean "#enquire"?'],
  ['#nowhere', 'has no heading'],
  ['/certifications/itf#about-the-exam', 'has no heading'],
  ['/certifications/itf#a-heading', 'has no heading'],
  ['', 'does not say which page'],
  ['javascript:alert(1)', 'cannot be used'],
  ['JaVa&#x53;cript:alert(1)', 'cannot be used'],
  ['data:text/html,hi', 'cannot be used'],
  ['C:\\Users\\a.docx', 'cannot be used'],
  ['//example.org', 'cannot be used'],
  ['gov.uk/help', 'Start it with https://'],
  ['https//gov.uk', 'Start it with https://'],
  ['tel:ask', 'not a phone number'],
  ['mailto:office', 'no e-mail address'],
])('a link to "%s" is refused', async (typed, words) => {
  const problems = await problemsWith({ ...SITE, 'pages/news.md': page(`[Go](${typed})`) });
  expect(problems).toEqual(only('pages/news.md:6', words));
});

test('a link to a draft is plain words until the draft is published, and the editor is told', async () => {
  const folder = folderWith({
    'pages/news.md': page('[Email](/training/email)'),
    'training/email.md': course({ draft: 'yes' }),
  });
  const introOf = ({ content }) => content.pages.find(({ title }) => title === 'News').intro;
  const built = await readContent(folder, { drafts: false });
  expect(introOf(built)).toBe('<p>Email</p>');
  expect(built.notes).toEqual([expect.objectContaining({ line: 6 })]);
  expect(introOf(await readContent(folder, { drafts: true }))).toContain('/Training/Email/');
});

test('a broken file is not blamed on the files that link to it', async () => {
  const files = {
    'pages/news.md': page('[Go](/training/email#overview)'),
    'training/email.md': '—-',
  };
  expect(await problemsWith(files)).toEqual(only('training/email.md:1', 'three hyphens'));
});

describe('addresses', () => {
  test('each name of a course leads to it', async () => {
    const { spellings, courses } = await contentWith(SITE);
    for (const name of ['ITF+', 'itf', 'IT Fundamentals', 'comptia-it-fundamentals']) {
      expect(resolveSpelling(`/certifications/${name}`, spellings)).toBe('/Certifications/ITF%2B/');
    }
    expect(resolveSpelling('/Training/Post/', spellings)).toBe('/Training/Email/');
    expect(courses[0].previous_hrefs).toEqual(['/Training/Post/']);
  });

  test.each(['EMAIL', 'E-mail', 'Email?'])(
    '"Email" and "%s" cannot both be titles',
    async (title) => {
      const problems = await problemsWith({
        'training/a.md': course(),
        'training/b.md': course({ title }),
      });
      expect(problems).toEqual(only('training/b.md:2', '"Email" in training/a.md:2'));
    },
  );

  test("an earlier title cannot be another page's address", async () => {
    const files = { 'pages/news.md': page('Words.', { previous_titles: 'Donate' }) };
    expect(await problemsWith(files)).toEqual(only('pages/news.md:4', 'pages/donate.md:2'));
  });

  test.each(['Documents', '404', 'CON', 'index.html', '..', '???'])(
    '"%s" cannot be a title',
    async (title) => {
      expect(await problemsWith({ 'pages/news.md': page('Words.', { title }) })).toEqual(
        only('pages/news.md:2', 'Choose another'),
      );
    },
  );

  test.each([
    [{ title: 'Lessons' }, 2, 'add "heading: Lessons"'],
    [{ title: 'Training', draft: 'yes' }, 4, 'cannot be a draft'],
  ])('a page that the site is built around refuses %j', async (fields, line, words) => {
    expect(await problemsWith({ 'pages/training.md': page('Words.', fields) })).toEqual(
      only(`pages/training.md:${line}`, words),
    );
  });
});

test.each([
  ['/how-to-enrol#apply', '?course=A%2B%20%26%20B#apply'],
  ['/How To Enrol', '?course=A%2B%20%26%20B'],
  ['/how-to-enrol?course=Other#apply', '?course=Other#apply'],
  ['/how-to-enrol#pay-your-deposit', '#pay-your-deposit'],
])('in a course’s own text, %s ends %s', async (typed, ending) => {
  const body = COURSE_BODY.replace('Words.', `[Apply](<${typed}>)`);
  const { courses } = await contentWith({
    'training/a.md': course({ form_value: 'A+ & B' }, body),
  });
  expect(courses[0].overview).toContain(`href="/How%20To%20Enrol/${ending}"`);
});

test.each([
  ['Phone 999.', 1],
  ['Ring **999** now, as 999 calls are free.', 2],
  ['Dial 999 unless it is safe, or 999/112', 2],
  ['Make sure that 999 is called', 1],
  ['| When | Who |\n|-|-|\n| In danger | 999 |', 1],
  ['Phone [999](tel:999)', 1],
  ['Call about the £999 fee, or the £**999** one, or £ 999', 0],
  ['Phone 0300 999 1212 or 0121 496 0999 about 1,999 or 999.50', 0],
  ['We phoned 999 learners', 0],
  ['Room 999. Phone first.', 0],
])('in %j, 999 can be tapped %i times', async (body, count) => {
  expect((await htmlOf(body)).split('<a href="tel:999">999</a>')).toHaveLength(count + 1);
});

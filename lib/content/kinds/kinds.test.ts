import {
  certification,
  contentWith,
  course,
  COURSE_BODY,
  DRAWING,
  EXAM_BODY,
  formOptions,
  markdown,
  only,
  page,
  problemsWith,
  qualification,
  site,
} from '../test-support/folder';

const labels = (links) => links.map(({ label }) => label);
const byTitle = async (files) =>
  Object.fromEntries((await contentWith(files)).courses.map((each) => [each.title, each]));

describe('courses', () => {
  test('one that is no longer offered is marked in the form, and keeps its value', async () => {
    const files = { 'certifications/a.md': certification({ discontinued: 'yes' }) };
    expect((await contentWith(files)).forms.options.coursename.options).toContainEqual(
      expect.objectContaining({ value: 'A+', label: 'A+ – no longer offered' }),
    );
  });

  test('an unchecked outline, and the next exam’s length, reach the page', async () => {
    const courses = await byTitle({
      'certifications/a.md': certification({ unconfirmed: 'topics', successor_questions: '95' }),
      'training/a.md': course(),
    });
    expect(courses['A+']).toMatchObject({
      unconfirmed: true,
      version: { successor_questions: 95 },
    });
    expect(courses.Email.unconfirmed).toBe(false);
  });

  test('each kind is read into its own shape', async () => {
    const courses = await byTitle({
      'training/email.md': course(),
      'certifications/a.md': certification(),
      'certifications/itq.md': qualification(),
    });
    expect(courses.Email).toMatchObject({
      kind: 'short course',
      topics: [{ week: 1, title: 'Getting online', sections: ['Wi-Fi'] }],
      achievements: ['Send an <em>e-mail</em>'],
    });
    expect(courses['A+']).toMatchObject({
      kind: 'certification',
      href: '/Certifications/A%2B/',
      cards: [{ heading: 'A heading', text: '<p>Words.</p>' }],
      exam_details: { description: 'One paper.', number_of_questions: 90, passing_score: '675' },
    });
    expect(courses.ITQ).toMatchObject({
      kind: 'qualification',
      levels: [{ heading: 'Level 1' }],
      units_intro: '<p>Pick some.</p>',
    });
  });

  test.each([
    ['### Week 1: Getting online\n', '', ['Wi-Fi']],
    ['Week 1: Getting online', 'week 2 – 5G', [{ week: 2, title: '5G', sections: ['Wi-Fi'] }]],
  ])('topics, with %j changed to %j', async (from, to, topics) => {
    const { Email } = await byTitle({
      'training/email.md': course({}, COURSE_BODY.replace(from, to)),
    });
    expect(Email.topics).toEqual(topics);
  });

  test.each([
    ['Key Achievements', 'Key Acheivements', 34, 'Did you mean "## Key Achievements"?'],
    ['## Description\n\nWords.', '', 1, '"## Description" is missing'],
    ['## Description\n\nWords.', '## Description', 20, 'is empty'],
    ['## Overview', 'Hello.\n\n## Overview', 12, 'would not be shown'],
    ['## Overview', '## Parking\n\nNone.\n\n## Overview', 12, 'no place for a section "Parking"'],
    ['## Description', '## Overview\n\nAgain.\n\n## Description', 20, 'also on line 12'],
    ['Week 1: Getting online', 'Getting online', 30, 'like "### Week 1: Getting started"'],
    ['Week 1: Getting', 'Week 1-2: Getting', 30, 'one week number'],
    ['- Wi-Fi', '- Wi-Fi\n\n### Week 1: Again\n\n- More', 34, 'Number them in order'],
    ['- Wi-Fi', '', 30, 'has no topics'],
    ['- Send', 'Send', 36, 'Only bullets'],
  ])('%j changed to %j is refused', async (from, to, line, words) => {
    const files = { 'training/email.md': course({}, COURSE_BODY.replace(from, to)) };
    expect(await problemsWith(files)).toEqual(only(`training/email.md:${line}`, words));
  });

  test.each([
    ['## Why take it', '## Why take it\n\nBecause.', 'must start with a ### heading'],
    ['One paper.', '[One](/donate) paper.', 'Take out the link'],
  ])('in a certification, %j changed to %j is refused', async (from, to, words) => {
    const files = { 'certifications/a.md': certification({}, EXAM_BODY.replace(from, to)) };
    expect(await problemsWith(files)).toEqual([expect.stringContaining(words)]);
  });

  test('they come in menu order: by menu, group, order and title', async () => {
    const courses = await byTitle({
      'certifications/a.md': certification({ order: '1' }),
      'training/a.md': course({ title: 'Zinc' }),
      'training/b.md': course({ title: 'Tin' }),
      'training/c.md': course({ title: 'Selling', category: 'Business', order: '3' }),
      'training/d.md': course({ title: 'Web', order: '2' }),
    });
    expect(Object.keys(courses)).toEqual(['Web', 'Tin', 'Zinc', 'Selling', 'A+']);
  });

  test('a slip in a group does not start a new one', async () => {
    const files = {
      'training/a.md': course({ title: 'One' }),
      'training/b.md': course({ title: 'Two' }),
      'training/c.md': course({ category: 'Digital skils' }),
    };
    expect(await problemsWith(files)).toEqual(only('training/c.md:9', '"Digital Skills"?'));
  });

  test.each(['training', 'certifications'])(
    'one that is coming soon in %s needs only a title',
    async (folder) => {
      const { courses, forms } = await contentWith({
        [`${folder}/soon.md`]: markdown({ title: 'Soon', coming_soon: 'yes' }),
      });
      expect(courses).toMatchObject([{ availability: 'coming soon', group: 'Coming soon' }]);
      expect(labels(forms.options.coursename.options)).not.toContain('Soon');
    },
  );

  test('a draft is in the preview, and nowhere in a build', async () => {
    const files = {
      'training/email.md': course({ after: 'Hidden' }),
      'training/hidden.md': markdown({ title: 'Hidden', draft: 'yes' }),
      'illustrations/hidden.svg': DRAWING,
    };
    expect(JSON.stringify(await contentWith(files))).not.toMatch(/hidden/i);
    expect((await contentWith(files, true)).courses[1]).toMatchObject({
      title: 'Hidden',
      draft: true,
    });
  });
});

describe('before and after', () => {
  test('between certifications, one side gives both', async () => {
    const courses = await byTitle({
      'certifications/a.md': certification({ before: 'tech plus', after: 'Network+' }),
      'certifications/n.md': certification({ title: 'Network+' }),
      'certifications/t.md': certification({ title: 'Tech+' }),
      'training/email.md': course({ after: 'Tech+' }),
    });
    expect(labels(courses['Network+'].before)).toEqual(['A+']);
    expect(labels(courses['Tech+'].after)).toEqual(['A+']);
    expect(labels(courses['Tech+'].before)).toEqual([]);
  });

  test('a renamed course is still found by its old title', async () => {
    const courses = await byTitle({
      'training/a.md': course({ title: 'Messages', previous_titles: 'Post' }),
      'training/b.md': course({ after: 'Post' }),
    });
    expect(labels(courses.Email.after)).toEqual(['Messages']);
  });

  test.each([
    [{ after: 'Netwrok+' }, 'Did you mean "Network+"?'],
    [{ after: 'A+' }, 'is this course'],
    [{ before: 'Network+', after: 'Network+' }, 'go in a circle: A+, then Network+, then A+'],
    [{ replaced_by: 'Network+' }, 'only for a discontinued exam'],
  ])('%j is refused', async (fields, words) => {
    const problems = await problemsWith({
      'certifications/a.md': certification(fields),
      'certifications/n.md': certification({ title: 'Network+' }),
    });
    expect(problems).toEqual([expect.stringContaining(words)]);
  });
});

describe('exam versions', () => {
  afterEach(() => jest.useRealTimers());

  test.each([
    ['2026-06-01T22:59:00Z', {}, 'closing'],
    ['2026-06-01T23:01:00Z', {}, 'closed'],
    ['2026-05-01T12:00:00Z', { discontinued: 'yes' }, 'closing'],
    ['2026-07-01T12:00:00Z', { discontinued: 'yes' }, 'discontinued'],
    ['2026-07-01T12:00:00Z', { closes_on: '' }, 'open'],
  ])('at %s, one that closes on 1 June (UK time) with %j is %s', async (now, fields, state) => {
    jest.useFakeTimers({ now: new Date(now), advanceTimers: true });
    const text = certification({ closes_on: '1 June 2026', successor: '220-1201', ...fields });
    const courses = await byTitle({ 'certifications/a.md': text });
    expect(courses['A+'].version).toMatchObject({ state, successor: '220-1201' });
  });
});

describe('the forms', () => {
  test('courses join the choices, and a label may differ from its value', async () => {
    const { forms } = await contentWith({
      'form-options.md': formOptions(
        'Pick one.\n\n- Not sure\n\n### More\n\n- Web (saved as: WWW)\n- Email',
      ),
      'training/email.md': course(),
      'certifications/a.md': certification({ full_name: 'CompTIA Repair', form_value: 'Repair' }),
    });
    expect(forms.options.coursename).toEqual({
      hint: 'Pick one.',
      options: [
        { value: 'Not sure', label: 'Not sure' },
        { value: 'Email', label: 'Email', group: 'Digital Skills' },
        { value: 'Repair', label: 'A+ (Repair)', group: 'CompTIA' },
        { value: 'WWW', label: 'Web', group: 'More' },
      ],
    });
  });

  test.each([
    ['- One\n- One', 'also on line'],
    ['- One (saved as: Two', 'on one line'],
    ['One\nTwo', 'has no choices'],
    ['- One\n\nTwo', 'Only bullets'],
  ])('the choices %j are refused', async (choices, words) => {
    expect(await problemsWith({ 'form-options.md': formOptions(choices) })).toEqual([
      expect.stringContaining(words),
    ]);
  });

  test('two courses cannot be saved under one name', async () => {
    const files = {
      'certifications/a.md': certification(),
      'training/a.md': course({ form_value: 'A+' }),
    };
    expect(await problemsWith(files)).toEqual(only('training/a.md:10', 'certifications/a.md'));
  });

  test('thanks and payment come from the pages and site.md', async () => {
    const { forms } = await contentWith({
      'site.md': site({
        stripe_buy_button_id: 'buy_btn_1',
        stripe_publishable_key: 'pk_test_1',
        receiver_url: 'https://forms.example.org/',
      }),
      'pages/enquiry-sent.md': page('## What happens next\n\n- Call **{{phone}}**.', {
        title: 'Enquiry Sent',
        heading: 'Thanks!',
      }),
    });
    expect(forms).toMatchObject({
      receiverUrl: 'https://forms.example.org',
      payment: { buyButton: { id: 'buy_btn_1', publishableKey: 'pk_test_1' } },
      thanks: { enquiry: { heading: 'Thanks!', nextSteps: ['Call 0121 496 0000.'] } },
    });
  });
});

describe('site.md', () => {
  test.each([
    ['Closed on Friday', 'Closed on Friday'],
    ['1. May: **closed**', '1. May: <strong>closed</strong>'],
    ['- Closed -', '- Closed -'],
    ['[Give](/donate)', '<a href="/Donate/">Give</a>'],
    ['', undefined],
  ])('the notice %j', async (notice, html) => {
    expect((await contentWith({ 'site.md': site({ notice }) })).site.notice).toBe(html);
  });

  test('a broken link in the notice is reported at its line', async () => {
    expect(await problemsWith({ 'site.md': site({ notice: '[Go](/none)' }) })).toEqual(
      only('site.md:9', 'no page'),
    );
  });

  test('partners are logos, with or without links', async () => {
    const body = '## Partners\n\n- [![One](logo.svg)](https://example.org)\n- ![Two](logo.svg)';
    const content = await contentWith({ 'site.md': site({}, body), 'pictures/logo.svg': DRAWING });
    expect(content.site.partners).toMatchObject([
      { logo: { alt: 'One' }, href: 'https://example.org/' },
      { logo: { alt: 'Two' }, href: undefined },
    ]);
    expect(await problemsWith({ 'site.md': site({}, '## Partners\n\n- One') })).toEqual(
      only('site.md:13', 'Only logos'),
    );
  });
});

describe('fixed pages', () => {
  test('cards are items, and a ### heading anywhere else stays in the text', async () => {
    const body =
      '## Our mission\n\nFirst.\n\n### [Give](/donate)\n\nPlease.\n\n## Where to find us\n\n### Buses\n\n## Extra';
    const { fixed } = await contentWith({ 'pages/about-us.md': page(body, { title: 'About Us' }) });
    expect(fixed['about-us']).toMatchObject({
      body: '<h2 id="extra">Extra</h2>',
      sections: {
        'Our mission': {
          id: 'our-mission',
          text: '<p>First.</p>',
          items: [{ heading: 'Give', href: '/Donate/', text: '<p>Please.</p>' }],
        },
        'Where to find us': { text: '<h3 id="buses">Buses</h3>', items: [] },
      },
    });
  });
});

describe('projects and units', () => {
  test('projects share a page, so their headings are lower and their ids their own', async () => {
    const body = '## Who\n\n[Up](#who)';
    const { projects } = await contentWith({
      'projects/a.md': page(body, { title: 'One' }),
      'projects/b.md': page(body, { title: 'Two' }),
    });
    expect(projects[1]).toMatchObject({
      href: '/Projects/#two',
      body: '<h3 id="two-who">Who</h3>\n<p><a href="/Projects/#two-who">Up</a></p>',
    });
  });

  const unit = (title, group, order, body = 'Words.') => markdown({ title, group, order }, body);

  test('units are grouped in order', async () => {
    const { unitGroups } = await contentWith({
      'itq-units/a.md': unit('Audio', 'Sound', '3'),
      'itq-units/b.md': unit('Music', 'Sound', '2'),
      'itq-units/c.md': unit('Typing', 'Basics', '1'),
    });
    const titles = unitGroups.map(({ heading, units }) => [
      heading,
      ...units.map((each) => each.unit_title),
    ]);
    expect(titles).toEqual([
      ['Basics', 'Typing'],
      ['Sound', 'Music', 'Audio'],
    ]);
  });

  test.each([
    [
      { 'projects/a.md': page(), 'projects/b.md': page('Words.', { title: 'NEWS' }) },
      'projects/b.md:2',
      'projects/a.md',
    ],
    [{ 'projects/a.md': page('') }, 'projects/a.md:1', 'has no text'],
    [
      { 'itq-units/a.md': unit('Audio', 'Sound', '1', '## Aims') },
      'itq-units/a.md:7',
      'cannot have headings',
    ],
  ])('mistake %#', async (files, place, words) => {
    expect(await problemsWith(files)).toEqual(only(place, words));
  });
});

describe('policies', () => {
  test("the PDF's tree has placeholders filled, links resolved and pictures on disk", async () => {
    const { policies } = await contentWith({
      'policies/fire.md': page('{{name}} [asks](/donate) ![A sign](sign.svg)', {
        adopted: '1/6/2026',
      }),
      'pictures/sign.svg': DRAWING,
    });
    expect(policies[0]).toMatchObject({
      file: '/documents/fire.pdf',
      adopted: { iso: '2026-06-01' },
    });
    expect(policies[0].tree.children[0].children).toMatchObject([
      { value: 'Test Charity ' },
      { url: '/Donate/' },
      { value: ' ' },
      { url: expect.stringMatching(/pictures.sign\.svg$/), alt: 'A sign' },
    ]);
  });

  test('a character that the PDF cannot print is reported at its line', async () => {
    expect(await problemsWith({ 'policies/fire.md': page('Siân and Łukasz\nsay ✓') })).toEqual(
      only('policies/fire.md:7', '"✓" (U+2713)'),
    );
  });

  test('an upload needs no text', async () => {
    const { policies } = await contentWith({
      'policies/fire.md': page('', { upload: 'Fire 2026.pdf' }),
      'policies/fire 2026.PDF': '%PDF-1.7',
    });
    expect(policies[0].upload).toMatch(/fire 2026\.PDF$/);
  });

  test.each([
    ['gone.pdf', 'There is no "gone.pdf"'],
    ['fake.pdf', '"fake.pdf" is not a PDF'],
    ['fire.docx', '"fire.docx" is not a PDF'],
  ])('the upload %s is refused', async (upload, words) => {
    const files = { 'policies/fire.md': page('', { upload }), 'policies/fake.pdf': 'Words.' };
    expect(await problemsWith(files)).toEqual(only('policies/fire.md:4', words));
  });
});

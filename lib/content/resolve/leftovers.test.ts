import { validate } from '@/lib/forms/validate';
import { readContent } from '../load';
import {
  certification,
  contentWith,
  course,
  folderWith,
  formOptions,
  page,
} from '../test-support/folder';
import { wordForTextEditor } from '../wording';

async function notesWith(files) {
  const { problems, notes } = await readContent(folderWith(files));
  expect(problems).toEqual([]);
  return notes.map(({ file, line }) => `${file.split('/').at(-1)}:${line}`);
}

const renamed = { title: 'Networking', previous_titles: 'Network+' };

test('the check names each place that still uses an earlier title', async () => {
  const lines = [
    '[Network+](/certifications/network-plus)',
    'Networking',
    'Then take Network+.',
    'Networking (formerly Network+)',
  ];
  expect(
    await notesWith({
      'certifications/network-plus.md': certification({
        ...renamed,
        full_name: 'CompTIA Network+',
        search_words: 'Network+',
      }),
      'certifications/a.md': certification({ good_for: 'Good before Network+.' }),
      'pages/news.md': page(lines.join('\n')),
    }),
  ).toEqual(['a.md:7', 'network-plus.md:21', 'news.md:6', 'news.md:8']);
});

test('a title that is an everyday word is named only where it means the course', async () => {
  const lines = [
    'Mobile phones help.',
    'Use your mobile.',
    'Try Mobile Apps.',
    'Try our Mobile course.',
    '',
    '[Mobile](/training/mobile)',
  ];
  expect(
    await notesWith({
      'training/mobile.md': course({ title: 'Mobile Apps', previous_titles: 'Mobile' }),
      'pages/news.md': page(lines.join('\n')),
    }),
  ).toEqual(['news.md:9', 'news.md:11']);
});

test('an application under an earlier title is saved under the new one', async () => {
  const { forms } = await contentWith({ 'certifications/n.md': certification(renamed) });
  const { answers, errors } = validate('application', { coursename: 'Network+' }, forms.options);
  expect([answers.coursename, errors.coursename]).toEqual(['Networking', undefined]);
});

test('a page may be called Office or Stripe, and only one that the office hides gets a note', async () => {
  const titled = (title: string) => notesWith({ 'pages/extra.md': page('Words.', { title }) });
  expect(await titled('Office')).toEqual([]);
  expect(await titled('stripe')).toEqual([]);
  expect(await titled('office')).toEqual(['extra.md:2']);
});

test('a renamed project keeps its place on the Projects page, and its mentions are noted', async () => {
  const folder = folderWith({
    'projects/data.md': page('Words.', { title: 'Free Data', previous_titles: 'Data Bank' }),
    'pages/news.md': page('See our [Data Bank](/projects#data-bank).'),
  });
  const { content, notes } = await readContent(folder);
  expect(content.projects).toMatchObject([{ id: 'free-data', earlier_ids: ['data-bank'] }]);
  expect(notes.map(wordForTextEditor)).toEqual([
    'This still says "Data Bank", which is now called "Free Data".',
  ]);
});

test('a choice whose dash was forgotten is noted, since it joins the one above', async () => {
  const { notes } = await readContent(
    folderWith({ 'form-options.md': formOptions('- TikTok\nFacebook') }),
  );
  expect(notes[0].message).toContain('"TikTok Facebook" is one choice');
});

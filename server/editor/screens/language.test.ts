import { newHref } from '@/server/office/shell/hrefs';
import { editHref } from '../model/hrefs';
import { startEditor } from '../test-support/editor';

test('a new language starts with every word in English, and is previewed in its own direction', async () => {
  const site = await startEditor();
  const { location } = await site.jo.post(newHref('language'), { _sent: 'yes', title: 'Persian' });
  const path = location.replace('/office/website/', '');
  expect(site.waiting(path)).toMatch(/^own_name: فارسی$.*^try_again: Try again$/ms);
  expect((await site.jo.get(location)).html).toContain('name="try_again"');
  const { html } = await site.jo.get(editHref(path, 'preview'));
  expect(html).toMatch(/<html lang="fa" dir="rtl".*action="\/callback\?page=fa"/s);
});

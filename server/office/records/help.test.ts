import { today } from '@/lib/model/dates';
import { startSite } from '@/server/test-support/in-process';
import { signIn } from '@/server/test-support/office';
import { CALLBACK, ENQUIRY, postJson } from '@/server/test-support/posts';

test('a topic comes from the link, is filtered by, and is counted with what was given', async () => {
  const site = await startSite();
  const office = await signIn(site);
  for (const page of ['Contact%20Us', 'Call%20Me%20Back'])
    expect((await office.get(`/${page}/?topic=data`)).html).toContain(
      '<option value="data" selected="">',
    );

  const send = (path, answers) => postJson(`${site.url}/${path}`, answers);
  expect((await send('contactform', { ...ENQUIRY, topic: 'cake' })).status).toBe(422);
  const { reference } = (await send('callback', { ...CALLBACK, topic: 'data' })).body;
  for (const topic of ['data', 'device', undefined])
    await send('contactform', { ...ENQUIRY, topic });
  expect(site.stored().map(({ answers }) => answers.topic)).toEqual([
    'data',
    'data',
    'device',
    undefined,
  ]);
  expect((await office.get('/office/forms?topic=data')).html).toContain('2 forms');

  const version = `${site.stored()[0].version}`;
  await office.submit(`/office/forms/${reference}/step`, { do: 'given', version });
  expect(site.stored()[0]).toMatchObject({ isGiven: true, stage: 'called' });
  const report = async (more = '') =>
    (
      await office.get(`/office/report/download?from=${today()}&to=${today()}${more}`)
    ).html.replaceAll('"', '');
  expect(await report()).toContain('Topic,Mobile data,2,1');
  expect(await report('&share')).not.toContain('Mobile data,2');
});

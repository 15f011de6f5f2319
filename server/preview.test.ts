import { startReceiver } from './preview';
import { fixtureManifest, temporaryFolder } from './test-support/fixture-site';
import { closeAfterTest } from './test-support/in-process';
import { ENQUIRY, postNatively } from './test-support/posts';

afterEach(() => jest.restoreAllMocks());

test('the preview receives a form, and thanks the sender in a page that it is lent', async () => {
  jest.replaceProperty(process, 'env', { DATA_DIR: temporaryFolder(), SMTP_URL: '' });
  const { url, close } = await startReceiver({
    port: 0,
    manifest: async () => fixtureManifest(),
    page: async (href) => `<h1>${href}</h1><section data-thanks=""></section>`,
  });
  closeAfterTest(close);
  const { headers } = await postNatively(`${url}/contactform/`, ENQUIRY);
  const thanks = await (await fetch(url + headers.get('location'))).text();
  expect(thanks).toMatch(/<h1>\/Enquiry%20Sent\/<\/h1>.*E-\d{4}-\d{4}/);
});

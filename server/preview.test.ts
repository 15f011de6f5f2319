import { readdirSync, readFileSync } from 'node:fs';
import { startReceiver } from './preview';
import { fixtureManifest, temporaryFolder, writeFixtureSite } from './test-support/fixture-site';
import { closeAfterTest } from './test-support/in-process';
import { ENQUIRY, postNatively } from './test-support/posts';
import { startSmtp } from './test-support/smtp-server';

afterEach(() => jest.restoreAllMocks());

test('the preview thanks the sender, but neither keeps the form nor mails it', async () => {
  const smtp = await startSmtp();
  closeAfterTest(smtp.stop);
  smtp.refuse = jest.fn();
  const outDir = writeFixtureSite();
  const dataDir = temporaryFolder();
  jest.replaceProperty(process, 'env', { DATA_DIR: dataDir, SMTP_URL: smtp.url });
  const { url, close } = await startReceiver({
    port: 0,
    manifest: async () => fixtureManifest(),
    page: async (href) => readFileSync(`${outDir}${decodeURI(href)}index.html`, 'utf8'),
  });
  closeAfterTest(close);
  const { headers } = await postNatively(`${url}/contactform/`, ENQUIRY);
  const thanks = await (await fetch(url + headers.get('location'))).text();
  expect(thanks).toMatch(/<h1>Enquiry Sent<\/h1>.*E-\d{4}-\d{4}/);
  await close();
  expect(readdirSync(dataDir)).toEqual([]);
  expect(smtp.refuse).not.toHaveBeenCalled();
});

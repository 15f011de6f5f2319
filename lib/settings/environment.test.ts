import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyFolder } from '@/lib/content/test-support/folder';
import { environment } from './environment';

afterEach(() => jest.restoreAllMocks());

function read(text: string) {
  const folder = emptyFolder();
  writeFileSync(join(folder, '.env'), text);
  jest.spyOn(process, 'cwd').mockReturnValue(folder);
  return environment();
}

test.each([
  ['a line of spaces', 'FIRST=1\n   \nSECOND=/var/lib/data\n'],
  ['a line with a tab', 'FIRST=1\n\t\nSECOND=/var/lib/data\n'],
  ['an indented note', 'FIRST=1\n  # A note\nSECOND=/var/lib/data\n'],
  ['a line that is no setting', 'FIRST=1\nMail settings\nSECOND=/var/lib/data\n'],
  ['an empty setting', 'FIRST=1\nEMPTY=\nSECOND=/var/lib/data'],
  ['a byte-order mark and Windows line ends', '\uFEFFFIRST=1\r\n \r\nSECOND=/var/lib/data\r\n'],
  ['an old Mac’s line ends', 'FIRST=1\rSECOND=/var/lib/data\r'],
  ['spaces, quotes and "export"', ' FIRST = 1 \nexport SECOND="/var/lib/data" # A note\n'],
])('.env is read whole when it has %s', (_name, text) => {
  expect(read(text)).toMatchObject({ FIRST: '1', SECOND: '/var/lib/data' });
});

test('the real environment comes before .env', () => {
  expect(read('NODE_ENV=other').NODE_ENV).toBe('test');
});

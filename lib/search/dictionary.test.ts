import { searchWithDictionary } from './dictionary';
import { dictionaryFile } from './dictionary-files';
import { createSearch } from './search';

const search = createSearch([
  { href: '/fans/', title: 'Cooling', kind: 'Page', summary: '', keywords: [], body: '' },
]);

let download;
beforeEach(() => {
  download = jest.spyOn(globalThis, 'fetch');
  download.mockImplementation(async (path) => Response.json(dictionaryFile(path.split('/').pop())));
});
afterEach(() => {
  download.mockRestore();
  jest.useRealTimers();
});

test('a search with nothing to correct fetches no dictionary', async () => {
  expect((await searchWithDictionary(search, 'cooling')).found).toHaveLength(1);
  expect(download).not.toHaveBeenCalled();
});

test('a slip is corrected and an ordinary word is not, from one letter’s file', async () => {
  expect(await searchWithDictionary(search, 'cooking coolling coolinh')).toMatchObject({
    corrections: [
      ['coolling', 'cooling'],
      ['coolinh', 'cooling'],
    ],
    unknown: ['cooking'],
  });
  expect(download.mock.calls.map(([path]) => path)).toEqual(['/search-dictionary/c.json']);
});

test.each([
  ['there is no signal', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['the answer is a Wi-Fi sign-in page', async () => new Response('<h1>Sign in</h1>')],
])('the search still answers when %s', async (_, respond) => {
  download.mockImplementation(respond);
  expect((await searchWithDictionary(search, 'coolinh')).found).toHaveLength(1);
});

test('a download that hangs is given up', async () => {
  jest.useFakeTimers();
  download.mockImplementation(
    (_, { signal }) => new Promise((_, reject) => signal.addEventListener('abort', reject)),
  );
  const answer = searchWithDictionary(search, 'coolinh');
  jest.runAllTimers();
  expect((await answer).found).toHaveLength(1);
});

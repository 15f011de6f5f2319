import { fileRoute } from '@/app/file-route';
import { DICTIONARY_FILE_NAMES, dictionaryFile } from '@/lib/search/dictionary-files';

const route = fileRoute(() =>
  DICTIONARY_FILE_NAMES.map((name) => [
    name,
    'application/json',
    () => JSON.stringify(dictionaryFile(name)),
  ]),
);

export const generateStaticParams = route.names;
export const GET = route.get;

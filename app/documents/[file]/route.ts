import { readFile } from 'node:fs/promises';
import { fileRoute, type RouteFile } from '@/app/file-route';
import { calendarFiles } from '@/lib/assets/calendar/calendars';
import { documentNames, renderDocument } from '@/lib/assets/pdf/documents';

const PDF = 'application/pdf';

const route = fileRoute((content) => [
  ...documentNames(content).map((name): RouteFile => [
    `${name}.pdf`,
    PDF,
    () => renderDocument(content, name),
  ]),
  ...Object.entries(content.uploads).map(([name, file]): RouteFile => [
    name,
    PDF,
    () => readFile(/*turbopackIgnore: true*/ file),
  ]),
  ...calendarFiles(content).map(([name, make]): RouteFile => [
    name,
    'text/calendar; charset=utf-8',
    make,
  ]),
]);

export const generateStaticParams = route.names;
export const GET = route.get;

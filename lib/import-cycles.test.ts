/** ESLint's rule against cycles does not see imports of types, which tangle files just as much. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import ts from 'typescript';
import { listFiles } from './build/files';

const SOURCE = ['app', 'components', 'lib', 'scripts', 'server']
  .flatMap((folder) => listFiles(folder).map((path) => join(folder, path)))
  .filter((path) => /\.tsx?$/.test(path));

function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles
    .filter(({ fileName }) => /^(\.|@\/)/.test(fileName))
    .map(({ fileName }) =>
      fileName[0] === '@' ? fileName.slice(2) : join(dirname(file), fileName),
    )
    .flatMap((path) => [`${path}.ts`, `${path}.tsx`].filter((each) => existsSync(each)));
}

test('no file imports itself by way of others, even for a type', () => {
  const finished = new Set();
  const cycles = [];
  function follow(file, trail) {
    if (trail.includes(file))
      return cycles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (finished.has(file)) return;
    for (const next of importsOf(file)) follow(next, [...trail, file]);
    finished.add(file);
  }
  for (const file of SOURCE) follow(file, []);
  expect(SOURCE.flatMap(importsOf).length).toBeGreaterThan(SOURCE.length);
  expect(cycles).toEqual([]);
});

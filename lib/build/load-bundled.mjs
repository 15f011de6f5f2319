/** Loads one of our programs as a single bundle, which is far quicker than module by module. */
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Builds trim this folder, so the bundle of a process that was killed does not stay. */
const cache = new URL('../../.cache/assets/', import.meta.url);

/** Gives what the program exports, and the styles of any components that it renders. */
export async function loadBundled(entry) {
  const bundle = new URL(`bundle-${process.pid}.mjs`, cache);
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(entry)],
    outfile: fileURLToPath(bundle),
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    // These load native code, data files or Node's own modules from where they are installed.
    external: [
      'sharp',
      'fontkit',
      'pdfkit',
      'gray-matter',
      'yaml',
      'dotenv',
      '@xmldom/xmldom',
      'react',
      'react-dom',
      'esbuild',
      'postcss',
      'subset-font',
      'unpdf',
    ],
  });
  const made = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text;
  mkdirSync(cache, { recursive: true });
  try {
    writeFileSync(bundle, made('.mjs'));
    return { ...(await import(bundle.href)), styles: made('.css') };
  } finally {
    rmSync(bundle, { force: true });
  }
}

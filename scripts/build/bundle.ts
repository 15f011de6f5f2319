import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** One of the scripts in ./browser, made small enough to print in a page. */
export function bundle(name: string, constants: Record<string, unknown> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`browser/${name}.ts`, import.meta.url))],
    define: Object.fromEntries(
      Object.entries(constants).map(([key, value]) => [key, JSON.stringify(value)]),
    ),
    bundle: true,
    minify: true,
    target: 'es2020',
    write: false,
  });
  return outputFiles[0]!.text.trim();
}

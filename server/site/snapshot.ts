import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import send from '@fastify/send';
import type { SiteManifest } from '@/lib/model/manifest';
import { HASHED_FOLDERS } from '@/lib/routes/headers';

export type Encoding = 'br' | 'gzip';

export interface Body {
  bytes: Buffer;
  etag: string;
}

export interface SiteFile {
  diskPath: string;
  type: string;
  /** Its name changes with its content, so a browser may keep it for good. */
  hashed: boolean;
  /** Missing for a large file, which is streamed from disk. */
  plain?: Body;
  compressed: Partial<Record<Encoding, Body>>;
}

/** One whole build, held in memory so that replacing the folder cannot disturb a visitor. */
export interface Snapshot {
  manifest: SiteManifest;
  /** By decoded path, such as `/About Us/index.html`. Nothing else is ever served. */
  files: Map<string, SiteFile>;
  /** The pages that site.json names, and the files that they use, which are absent or empty. */
  missing: string[];
}

const LARGEST_HELD = 2 * 1024 * 1024;
/** An editor is waiting, but a large site must not use up the open files. */
const READ_AT_ONCE = 16;
/** One of the site's own files, in an attribute, a list of them or a style, but not in a sentence. */
const OWN_FILE =
  /(?<=="|url\(|\d[wx], |\.js )\/(_next\/static|pictures|documents)\/[\w./~-]+\.(js|woff2|avif|webp|jpg|png|svg|pdf)(?=[ ")])/g;
const SUFFIXES = [
  ['br', '.br'],
  ['gzip', '.gz'],
] as const;

export async function readManifest(dir: string): Promise<SiteManifest> {
  const manifest = JSON.parse(await readFile(join(dir, 'site.json'), 'utf8')) as SiteManifest;
  const { spellings, retentionDays, forms } = manifest ?? {};
  if (spellings && retentionDays >= 1 && forms?.contact && forms.options && forms.thanks)
    return manifest;
  throw new Error('site.json is incomplete');
}

export async function readSnapshot(dir: string): Promise<Snapshot> {
  const manifest = await readManifest(dir);
  const paths = new Set(await listFiles(dir, ''));
  const files = new Map<string, SiteFile>();
  const isCompressedCopy = (path: string): boolean =>
    /\.(br|gz)$/.test(path) && paths.has(path.slice(0, -3));
  const queue = [...paths].filter((path) => !isCompressedCopy(path));

  async function read(path: string): Promise<void> {
    const diskPath = join(dir, path);
    const hashed = HASHED_FOLDERS.some((folder) => path.startsWith(folder));
    const file: SiteFile = { diskPath, type: contentType(path), hashed, compressed: {} };
    files.set(path, file);
    if ((await stat(diskPath)).size > LARGEST_HELD) return;
    file.plain = await readBody(diskPath);
    for (const [encoding, suffix] of SUFFIXES) {
      if (paths.has(path + suffix)) file.compressed[encoding] = await readBody(diskPath + suffix);
    }
  }
  while (queue.length > 0) await Promise.all(queue.splice(0, READ_AT_ONCE).map(read));
  return { manifest, files, missing: findMissing(manifest, files) };
}

function findMissing({ spellings }: SiteManifest, files: Map<string, SiteFile>): string[] {
  const hrefs = ['/', ...Object.values(spellings)].filter((href) => href.endsWith('/'));
  const pages = new Set([
    '/404.html',
    ...hrefs.map((href) => `${decodeURIComponent(href)}index.html`),
  ]);
  const used = [...pages].flatMap(
    (page) => String(files.get(page)?.plain?.bytes).match(OWN_FILE) ?? [],
  );
  const needed = new Set([...pages, ...used]);
  return [...needed].filter(
    (path) => !files.has(path) || files.get(path)!.plain?.bytes.length === 0,
  );
}

/** Leaves out hidden files, and links, which could lead outside the folder. */
async function listFiles(dir: string, folder: string): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(join(dir, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.name.startsWith('.') && path !== '/.well-known') continue;
    if (entry.isDirectory()) paths.push(...(await listFiles(dir, path)));
    if (entry.isFile()) paths.push(path);
  }
  return paths;
}

/** The ETag comes from the content, so a rebuild costs nobody a page that did not change. */
async function readBody(diskPath: string): Promise<Body> {
  const bytes = await readFile(diskPath);
  return {
    bytes,
    etag: `"${createHash('sha256').update(bytes).digest('base64url').slice(0, 16)}"`,
  };
}

function contentType(path: string): string {
  const type = send.mime.getType(extname(path)) ?? 'application/octet-stream';
  return send.isUtf8MimeType(type) ? `${type}; charset=utf-8` : type;
}

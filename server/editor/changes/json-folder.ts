/** A folder of JSON files, each found by a key. A crash leaves each file whole. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '@/server/support/files';
import { versionOf } from '../files/content-folder';

export class JsonFolder<Item> {
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  }

  all(): Item[] {
    return readdirSync(this.folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => JSON.parse(readFileSync(join(this.folder, name), 'utf8')) as Item);
  }

  get(key: string): Item | undefined {
    const file = this.fileOf(key);
    return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Item) : undefined;
  }

  put(key: string, item: Item): void {
    writeWhole(this.fileOf(key), JSON.stringify(item));
  }

  delete(key: string): void {
    rmSync(this.fileOf(key), { force: true });
  }

  /** The key is hashed, so that any text is safe as one. */
  private fileOf(key: string): string {
    return join(this.folder, `${versionOf(Buffer.from(key))}.json`);
  }
}

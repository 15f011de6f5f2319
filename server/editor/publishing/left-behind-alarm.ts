/** Remembers what the nightly build left behind, since nobody was there to be told. */
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '@/server/support/files';
import { plural } from '@/server/support/reporting';

export class LeftBehindAlarm {
  private readonly file: string;
  private paths: string[];

  constructor(website: string) {
    this.file = join(website, 'left-behind.json');
    try {
      this.paths = JSON.parse(readFileSync(this.file, 'utf8')) as string[];
    } catch {
      this.paths = [];
    }
  }

  /** The detail of the 'left-behind' alarm. It names no file, since /healthz is public. */
  get trouble(): string | undefined {
    return this.paths.length > 0 ? `It affects ${plural(this.paths.length, 'file')}.` : undefined;
  }

  set(paths: string[]): void {
    this.paths = paths;
    try {
      if (paths.length > 0) writeWhole(this.file, JSON.stringify(paths));
      else rmSync(this.file, { force: true });
    } catch {
      // The disk may be full. The alarm holds until a restart, and the next night raises it again.
    }
  }

  /** Forgets each file that has since been published, or put back as it was. */
  keepOnly(waiting: string[]): void {
    this.set(this.paths.filter((path) => waiting.includes(path)));
  }
}

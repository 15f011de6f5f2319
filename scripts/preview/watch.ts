import { scan } from '@/lib/content/files/scan';
import { readContent } from '@/lib/content/load';
import type { Content } from '@/lib/model/content';
import { formatProblems } from '@/lib/content/problems';

export interface Reading {
  content?: Content;
  /** What the check command would print. */
  report: string;
}

/** Polled, because watchers miss editors that save by replacing the file, and network drives. */
const POLL_MS = 150;

function fingerprint(dir: string): string {
  try {
    return scan(dir)
      .map((file) => file.path + file.stamp)
      .join();
  } catch {
    return 'missing, or in the middle of a save';
  }
}

async function read(dir: string): Promise<Reading> {
  const { content, problems } = await readContent(dir, { drafts: true });
  const report = formatProblems(problems);
  if (!content) console.error(report);
  return { content, report };
}

/** Gives a function for the newest reading, and calls `onChange` whenever a file changes. */
export function watchContent(dir: string, onChange: () => void): () => Promise<Reading> {
  let seen = fingerprint(dir);
  let reading = read(dir);
  setInterval(() => {
    const now = fingerprint(dir);
    if (now === seen) return;
    seen = now;
    onChange();
    reading = read(dir);
  }, POLL_MS);
  return () => reading;
}

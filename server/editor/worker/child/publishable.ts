/** Reads the content as a job would build it: without the changes by hand that stay behind. */
import { contentStamp } from '@/lib/content/load';
import { contentDirectory } from '@/lib/settings/environment';
import { readBuiltFrom } from '@/server/editor/files/built-from';
import { LiveVersions, type Check } from '@/server/editor/history/live-versions';
import type { LeftBehind } from '@/server/editor/model/checks';
import type { Overlay } from '../requests';
import { ContentSnapshot } from './snapshot';

export interface Publishable {
  snapshot: ContentSnapshot;
  /** The edits, on top of the live version of each file that stays behind. */
  overlay: Overlay;
  /** The paths of those files. */
  behind: string[];
}

export const checkContent: Check = async (overlay) => (await ContentSnapshot.of(overlay)).problems;

let latest: { key: string; versions: LiveVersions } | undefined;

/** Finding them takes several checks, so they are kept until the folder, the site or the day changes. */
async function liveVersions(): Promise<LiveVersions | undefined> {
  const { LIVE_SITE_DIR: out, WEBSITE_DIR: website } = process.env;
  if (!out || !website) return undefined;
  const content = contentDirectory();
  const key = [await readBuiltFrom(out), contentStamp(content)].join('\n');
  if (latest?.key === key) return latest.versions;
  // With a damaged history the folder is checked as it is, and Publish names the damage.
  const versions = await LiveVersions.find({ content, out, website }, checkContent).catch(
    () => undefined,
  );
  latest = versions && { key, versions };
  return versions;
}

/** The file at `open` never stays behind, so that its own screen shows its mistakes. */
export async function publishable(edits: Overlay, open = ''): Promise<Publishable> {
  const versions = await liveVersions();
  async function without(files: LeftBehind[]): Promise<Publishable> {
    const behind = files.map(({ path }) => path);
    const overlay = { ...versions?.overlayFor(behind), ...edits };
    return { snapshot: await ContentSnapshot.of(overlay), overlay, behind };
  }
  const first = await without(versions?.leftBehind([open, ...Object.keys(edits)]) ?? []);
  if (!versions || first.behind.length === 0 || hasOnlyOwnMistakes(first.snapshot, open))
    return first;
  return without((await versions.choose(edits, [open])).leftBehind);
}

/** True if there is no problem that another file could mend. */
export function hasOnlyOwnMistakes(snapshot: ContentSnapshot, path: string): boolean {
  return snapshot.examined.problems.length === (snapshot.file(path)?.ownMistakes ?? 0);
}

export async function leftBehind(edits?: Overlay): Promise<LeftBehind[]> {
  const versions = await liveVersions();
  if (!versions) return [];
  return edits ? (await versions.choose(edits)).leftBehind : versions.leftBehind();
}

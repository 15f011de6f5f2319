/** The work of the process that publishes. The server never loads this. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { Changes } from '@/server/editor/changes/changes';
import { ContentFolder } from '@/server/editor/files/content-folder';
import { blobId, digestOf, type Listing } from '@/server/editor/files/survey';
import type { FileProblem, JobStage } from '@/server/editor/model/publishing';
import { takeTurn } from '../build-lock';
import { finishOrUndo, goLive, refuseConflicts } from '../going-live';
import { failureOf, leadsOutside, Refusal, type Order, type Report } from '../order';
import { checkOutDir, removeFolder, tidyUp } from '../out-folder';

type Build = (
  content: string,
  onStage: (stage: JobStage) => void,
) => Promise<{ folder: string; warnings: string[] }>;

function report(message: Report): Promise<void> {
  return new Promise((sent) => process.send!(message, () => sent()));
}

/** Makes `scratch` the content with the changes laid over it, writing only what differs. */
function layOver({ content, website, files }: Order, scratch: string): Listing {
  const [folder, changes] = [new ContentFolder(content), new Changes(website)];
  const { files: present, outside } = folder.list();
  if (outside.length > 0) throw new Refusal(leadsOutside(outside));
  // By real place, since a link inside the folder gives one file two names.
  const written = new Map(
    Object.entries(files).flatMap(([path, { next }]) =>
      next ? [[folder.locate(path), next]] : [],
    ),
  );
  const paths = new Set([...present, ...Object.keys(files)]);
  for (const path of paths) if (files[path]?.next === null) paths.delete(path);

  mkdirSync(scratch, { recursive: true });
  const copy = new ContentFolder(scratch);
  for (const path of copy.list().files) if (!paths.has(path)) rmSync(join(scratch, path));
  const listing: Listing = new Map();
  for (const path of paths) {
    const [source, target] = [folder.locate(path), join(scratch, path)];
    const version = written.get(source);
    const bytes = version ? changes.bytes(version) : readFileSync(source);
    if (!bytes) throw new Refusal({ cause: `The new "${path}" is lost. Make the change again.` });
    listing.set(path, blobId(bytes));
    if (copy.read(path)?.equals(bytes)) continue;
    rmSync(target, { recursive: true, force: true });
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytes);
  }
  return listing;
}

/** The check names each file by where it read it, which means nothing to an editor. */
function withoutScratch(text: string, scratch: string): string {
  return [scratch, relative('.', scratch)]
    .map((folder) => `${folder.replaceAll(sep, '/')}/`)
    .reduce((left, prefix) => left.replaceAll(prefix, ''), text);
}

async function publish(order: Order, scratch: string, build: Build): Promise<void> {
  const server = process.ppid;
  await report({ stage: 'checking' });
  finishOrUndo(order.website);
  tidyUp(order.out);
  checkOutDir(order.out);
  refuseConflicts(new ContentFolder(order.content), order.files);
  const builtFrom = digestOf(layOver(order, scratch));

  const built = await build(scratch, (stage) => void report({ stage })).catch((error) => {
    if (error?.name !== 'ContentError') throw error;
    const problems = (error.problems as FileProblem[]).map(({ file, line, message }) => ({
      file: withoutScratch(file, scratch),
      line,
      message: withoutScratch(message, scratch),
    }));
    throw new Refusal({ cause: 'The check found something to put right first.', problems });
  });
  const warnings = built.warnings.map((warning) => withoutScratch(warning, scratch));
  await report({ stage: 'going live', warnings });
  goLive(order, built.folder, builtFrom, () => {
    // The next server will have told the editor that this job failed.
    if (process.ppid !== server) throw new Error('The server has stopped.');
  });
  await report({ swapped: true });
  tidyUp(order.out);

  if (!order.publishCommand) return;
  const env = { ...process.env, OUT_DIR: order.out };
  const command = spawn(order.publishCommand, { shell: true, stdio: 'inherit', env });
  const [status] = await once(command, 'exit');
  if (status === 0) await report({ copied: true });
}

/** Waits for the server's one order. If the server goes, this goes too, with all that it started. */
export function carryOutOrder(build: Build): void {
  process.once('disconnect', () => process.kill(-process.pid, 'SIGKILL'));
  if (!process.connected) process.exit(1);
  process.once('message', async (order: Order) => {
    const scratch = join(dirname(order.lock), 'publishing');
    let hasTurn = false;
    try {
      await takeTurn(undefined, order.lock);
      hasTurn = true;
      await publish(order, scratch, build);
    } catch (error) {
      // If the disk is full, forms need the room more.
      if (hasTurn && !(error instanceof Refusal)) removeFolder(scratch);
      await report({ failure: failureOf(error) });
    }
    process.exit();
  });
}

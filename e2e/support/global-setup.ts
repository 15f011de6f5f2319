import { mkdirSync, rmSync } from 'node:fs';
import { copyProject } from '@/lib/build/test-support/project-copy';
import { build, startServer } from './project';
import { PORT, PROJECT, SCRATCH } from './settings';

/** Builds the present code and content, and serves them until the run ends. */
export default async function globalSetup() {
  rmSync(SCRATCH, { recursive: true, force: true });
  mkdirSync(SCRATCH, { recursive: true });
  copyProject(PROJECT);
  console.log('Building the site for the browser tests.');
  await build();
  const server = await startServer({ PORT: String(PORT) });
  return () => server.stop();
}

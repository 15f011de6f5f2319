import { resolve } from 'node:path';

export { PHONE } from '@/scripts/bench/browser';

/** Set E2E_PORT if this port, or the next, is in use. */
export const PORT = Number(process.env.E2E_PORT ?? 4310);

/** The copy of the project in which every build and server runs. Its caches outlast a run. */
export const PROJECT = resolve(`.cache/e2e-${PORT}/project`);

/** This folder is emptied at the start of each run. */
export const SCRATCH = resolve(`.cache/e2e-${PORT}/scratch`);

/** The project's own content, and the site that is built from it. */
export const CONTENT_DIR = `${PROJECT}/content`;
export const OUT_DIR = `${SCRATCH}/out`;

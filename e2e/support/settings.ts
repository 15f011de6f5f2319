export { PHONE } from '../../scripts/bench/browser';

/** Set E2E_PORT if this port, or the next, is in use. */
export const PORT = Number(process.env.E2E_PORT ?? 4310);
export const OUT_DIR = process.env.OUT_DIR || 'out';
export const SCRATCH = `.cache/e2e-${PORT}`;

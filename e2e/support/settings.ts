/** Set E2E_PORT if this port, or one of the next three, is in use. */
export const PORT = Number(process.env.E2E_PORT ?? 4310);
export const OUT_DIR = process.env.OUT_DIR || 'out';
export const SCRATCH = `.cache/e2e-${PORT}`;

export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

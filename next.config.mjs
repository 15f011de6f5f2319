import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

/** @type {import('next').NextConfig} */
const shared = {
  // Each page becomes folder/index.html, which any static host can serve.
  trailingSlash: true,
  agentRules: false,
  // These read their own data files or native code from disk, so they cannot be bundled.
  serverExternalPackages: ['pdfkit', 'sharp'],
  // `npm test` checks the types; an editor's build should not wait for that.
  typescript: { ignoreBuildErrors: true },
  // Styles in the page save a round trip before the first paint.
  experimental: { agentUpgrade: false, inlineCss: true },
};

/** @type {(phase: string) => import('next').NextConfig} */
export default function nextConfig(phase) {
  // With `output: 'export'`, the preview answers 500 to any address that has a space.
  if (phase === PHASE_DEVELOPMENT_SERVER) return shared;
  // The build command finishes the export there, and only then moves it to out/.
  return { ...shared, output: 'export', distDir: '.cache/export' };
}

import { PHASE_DEVELOPMENT_SERVER } from 'next/constants.js';

/** @type {import('next').NextConfig} */
const shared = {
  // Each page becomes folder/index.html, which any static host can serve.
  trailingSlash: true,
  agentRules: false,
  devIndicators: false,
  // A random id would change every page at every build, and visitors would fetch them all again.
  generateBuildId: () => 'site',
  // These read their own data files or native code from disk, so they cannot be bundled.
  serverExternalPackages: ['fontkit', 'pdfkit', 'sharp'],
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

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
  experimental: {
    agentUpgrade: false,
    // Styles in the page save a round trip before the first paint.
    inlineCss: true,
    // Nothing is prefetched, and planning for it renders each page's data once more.
    prefetchInlining: false,
  },
};

/** @type {(phase: string) => import('next').NextConfig} */
export default function nextConfig(phase) {
  // With `output: 'export'`, the preview answers 500 to any address that has a space.
  if (phase === PHASE_DEVELOPMENT_SERVER) return shared;
  return {
    ...shared,
    output: 'export',
    // The build command finishes the export there, and only then moves it to out/.
    distDir: '.cache/export',
    // Reading source maps slows every build. The preview shows where an error came from.
    enablePrerenderSourceMaps: false,
  };
}

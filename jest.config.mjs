import nextJest from 'next/jest.js';

const withNext = nextJest({ dir: './' });

async function project(displayName, options) {
  const config = await withNext({
    displayName,
    moduleNameMapper: {
      '^@/(.*)$': '<rootDir>/$1',
      '^unpdf/pdfjs$': '<rootDir>/node_modules/unpdf/dist/pdfjs.mjs',
    },
    modulePathIgnorePatterns: ['<rootDir>/(.next|.cache|dist|out)/'],
    ...options,
  })();
  // remark and its helpers are ES modules, which Next's defaults would leave uncompiled.
  const commonJs = 'react|react-dom|next|jsdom|fastify|sharp|pdfkit|typescript|better-sqlite3.*';
  return { ...config, transformIgnorePatterns: [`/node_modules/(${commonJs})/`] };
}

export default async function jestConfig() {
  return {
    // Several suites start real processes, which is slow on a small machine.
    testTimeout: 60_000,
    projects: [
      await project('components', {
        testEnvironment: 'jsdom',
        testMatch: ['<rootDir>/components/**/*.test.{ts,tsx}'],
        setupFilesAfterEnv: ['@testing-library/jest-dom'],
      }),
      await project('node', {
        testEnvironment: 'node',
        testMatch: ['<rootDir>/{lib,scripts,server}/**/*.test.{ts,tsx}'],
      }),
    ],
  };
}

import { availableParallelism } from 'node:os';
import nextJest from 'next/jest.js';

const withNext = nextJest({ dir: './' });

/** Tests of components and of browser code need a DOM. The rest run in plain Node. */
const DOM_TESTS = ['**/*.test.tsx', '**/browser/**/*.test.ts'];

/** Jest compiles every other package, since remark and many more are ES modules. */
const COMMON_JS = 'react|react-dom|next|jsdom|fastify|sharp|pdfkit|typescript|better-sqlite3.*';

async function project(options) {
  const config = await withNext({
    roots: ['<rootDir>/components', '<rootDir>/lib', '<rootDir>/scripts', '<rootDir>/server'],
    moduleNameMapper: {
      '^@/(.*)$': '<rootDir>/$1',
      '^unpdf/pdfjs$': '<rootDir>/node_modules/unpdf/dist/pdfjs.mjs',
    },
    ...options,
  })();
  return { ...config, transformIgnorePatterns: [`/node_modules/(${COMMON_JS})/`] };
}

export default async function jestConfig() {
  return {
    // Several suites start real processes, which is slow on a small machine.
    testTimeout: 60_000,
    // Jest's default leaves one core spare, which on two cores is half of the machine.
    maxWorkers: availableParallelism(),
    projects: [
      await project({
        displayName: 'dom',
        testEnvironment: 'jsdom',
        testMatch: DOM_TESTS,
        setupFilesAfterEnv: ['@testing-library/jest-dom'],
      }),
      await project({
        displayName: 'node',
        testEnvironment: 'node',
        testMatch: ['**/*.test.ts', '!**/browser/**'],
      }),
    ],
  };
}

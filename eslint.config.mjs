import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';

const tests = ['**/*.test.{ts,tsx}', '**/test-support/**', 'e2e/**'];
const climbing = { regex: '^\\.\\./\\.\\./', message: 'Import other folders through "@/".' };

/** Limits what the files may import from the rest of the project: see docs/architecture.md. */
function mayImport(files, allowed, ...more) {
  const boundary = {
    regex: `^(@/|\\.\\./(?=(app|components|lib|scripts|server)/))(?!(${allowed.join('|')})(/|$))`,
    message: `This folder may import only from: ${allowed.join(', ')}.`,
  };
  const patterns = [boundary, climbing, ...more];
  return {
    files,
    ignores: tests,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

const browserSafe = {
  regex: '^node:',
  message: 'This code can reach the browser, so it does no I/O.',
};
const pure = ['lib/model', 'lib/forms', 'lib/routes'];
const STAGES = ['read', 'markdown', 'resolve', 'kinds', 'edit'];
const forContent = ['lib/content', 'lib/settings', 'lib/assets/(cache|fonts|pictures)', ...pure];

/** Each stage of the loader imports only those before it. */
function stage(name, index) {
  const later = [...STAGES.slice(index + 1), 'load', 'launch'];
  const regex = `^(\\.\\.|@/lib/content)/(${later.join('|')})(/|$)`;
  const message = `The stages run one way: ${STAGES.join(', ')}.`;
  return mayImport([`lib/content/${name}/**`], forContent, { regex, message });
}

const formMarkup = 'components/forms/markup';
const forServer = ['server', 'lib/settings', formMarkup, ...pure];

export default defineConfig([
  globalIgnores(['.next', '.cache', 'dist', 'out', 'out.*', 'test-results', 'next-env.d.ts']),
  ...nextVitals,
  ...nextTypeScript,
  {
    rules: {
      // next/link prefetches every menu link, and next/image needs a server.
      '@next/next/no-html-link-for-pages': 'off',
      '@next/next/no-img-element': 'off',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'import/no-cycle': ['error', { ignoreExternal: true }],
    },
  },
  mayImport(['app/**'], ['app', 'components', 'lib']),
  mayImport(['components/**'], ['components', ...pure]),
  mayImport([`${formMarkup}/**`], [formMarkup, ...pure]),
  mayImport(['components/office/**'], ['components/office', formMarkup, ...pure]),
  mayImport(['server/**'], forServer),
  mayImport(['server/office/**'], [...forServer, 'components/office']),
  mayImport(['lib/forms/**'], ['lib/forms'], browserSafe),
  mayImport(['lib/routes/**'], ['lib/routes'], browserSafe),
  mayImport(['lib/settings/**'], ['lib/settings']),
  mayImport(['lib/model/**'], pure, browserSafe),
  mayImport(['lib/search/**'], ['lib/search', ...pure]),
  mayImport(['lib/seo/**'], ['lib/seo', ...pure]),
  mayImport(['lib/assets/**'], ['lib/assets', ...pure]),
  mayImport(['lib/content/**'], forContent),
  ...STAGES.map(stage),
  mayImport(['lib/content/problems.ts'], pure, {
    regex: '^\\./',
    message: 'Every stage imports this.',
  }),
]);

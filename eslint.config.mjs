import nextVitals from 'eslint-config-next/core-web-vitals';
import nextTypeScript from 'eslint-config-next/typescript';
import { defineConfig, globalIgnores } from 'eslint/config';

const tests = ['**/*.test.{ts,tsx}', '**/test-support/**', 'e2e/**'];

/** The code of the editor's child processes. Only it loads the content loader, the build or the site's components. */
const CHILD_PROCESSES = [
  'server/editor/worker/main.mjs',
  'server/editor/worker/child',
  'server/editor/publishing/builder',
];

/** The process that receives forms must stay small, and must outlive a crash in any of these. */
const notInServerProcess = {
  target: '.',
  from: [...CHILD_PROCESSES, 'node_modules/next', 'node_modules/sharp'],
  message: 'Only a child process may load this. Ask the worker, or the builder.',
};

/**
 * Limits what a folder or file may import from the rest of the project, types included. It may
 * always import from itself. A later rule replaces an earlier one for the files that both cover.
 */
function mayImport(path, allowed) {
  const message = `${path} may import only from: ${[path, ...allowed].join(', ')}.`;
  const zone = { target: '.', from: '.', except: ['node_modules', path, ...allowed], message };
  const isInServerProcess = path.startsWith('server') && !CHILD_PROCESSES.includes(path);
  const zones = isInServerProcess ? [zone, notInServerProcess] : [zone];
  return {
    files: [path, `${path}/**`],
    ignores: tests,
    rules: { 'import/no-restricted-paths': ['error', { zones }] },
  };
}

/** Each part of `parent` may import `base` and the parts before it. An array is one layer of equals. */
function layers(parent, base, order) {
  const paths = (parts) => parts.flat().map((part) => `${parent}/${part}`);
  return order.flatMap((layer, index) =>
    paths([layer]).map((path) => mayImport(path, [...base, ...paths(order.slice(0, index))])),
  );
}

function mayNotImport(files, ...patterns) {
  const climbing = { regex: '^\\.\\./\\.\\./', message: 'Import other folders through "@/".' };
  const options = { patterns: [climbing, ...patterns] };
  return {
    files,
    ignores: tests,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', options] },
  };
}

const pure = ['lib/forms', 'lib/routes', 'lib/model'];
const forContent = [
  ...pure,
  'lib/settings',
  'lib/assets/cache.ts',
  'lib/assets/fonts.ts',
  'lib/assets/pictures',
];
const forServer = [...pure, 'lib/settings', 'components/forms'];

const SERVER = [
  'support',
  'settings.ts',
  'store',
  'enrolment',
  'site',
  'mail',
  'alarms.ts',
  'forms',
  'place',
  'office',
  'editor',
  'commands',
];
const below = (part) => [
  ...forServer,
  ...SERVER.slice(0, SERVER.indexOf(part)).map((each) => `server/${each}`),
];

/** The editor sees only the office's shell, and the office never sees the editor. */
const forEditor = [...below('office'), 'server/office/shell'];
const EDITOR = [
  'model',
  'files',
  'worker',
  'changes',
  'history',
  'publishing',
  ['editor.ts', 'backup.ts'],
  'browser',
  'components',
  'screens',
  ['hydrate.tsx', 'replace-drawing.tsx', 'warn-before-leaving.ts', 'routes.tsx'],
];
const forBrowser = [
  ...pure,
  'components/islands',
  'server/office/shell/hrefs.ts',
  'server/office/shell/parts.tsx',
  'server/editor/model',
];
const forChildProcess = (...parts) => [
  ...forEditor,
  ...parts.map((part) => `server/editor/${part}`),
  'app',
  'components',
  'lib',
];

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
    // Parsing the packages too would take most of the time.
    settings: { 'import/ignore': ['node_modules'] },
  },

  mayNotImport(['{app,components,lib,scripts,server}/**/*.{ts,tsx}']),
  mayNotImport(
    pure.map((folder) => `${folder}/**`),
    { regex: '^node:', message: 'This code can reach the browser, so it does no I/O.' },
  ),

  ...layers('lib', [], [['forms', 'routes'], 'model', ['assets', 'search', 'seo']]),
  mayImport('lib/settings', []),
  mayImport('lib/content', forContent),
  ...layers('lib/content', forContent, [
    'wording.ts',
    'problems.ts',
    'failures.ts',
    'read',
    'markdown',
    'resolve',
    'kinds',
  ]),
  mayImport('lib/build', ['lib', 'components/forms']),

  mayImport('app', ['components', 'lib']),
  mayImport('components', pure),
  mayImport('components/forms', [...pure, 'components/islands']),
  mayImport('components/browser', ['components', 'lib/search', ...pure]),

  mayImport('server', forServer),
  ...layers('server', forServer, SERVER),
  // The store names a stage, but is handed every rule about one.
  mayImport('server/store', [...below('store'), 'server/enrolment/stages.ts']),
  mayNotImport(['server/store/**'], {
    regex: '/enrolment/',
    allowTypeImports: true,
    message: 'Take the stages as an argument.',
  }),
  ...layers('server/office', below('office'), [
    'shell',
    ['sign-in', 'staff', 'records', 'report'],
    ['classes', 'payments', 'privacy'],
  ]),
  mayImport('server/editor', forEditor),
  ...layers('server/editor', forEditor, EDITOR),
  // This code is sent to the browser, so it can use nothing of the server's but its plain parts.
  ...layers('server/editor', forBrowser, [
    'browser',
    'components',
    ['hydrate.tsx', 'replace-drawing.tsx', 'warn-before-leaving.ts'],
  ]),
  mayNotImport(['server/editor/{components,screens}/**'], {
    regex: '^@codemirror/|/browser/(text-box|tools|line-marks|paste/)',
    allowTypeImports: true,
    message:
      'The server renders this too. Reach CodeMirror through the `TextBox` that you are given.',
  }),
  mayImport('server/editor/worker/main.mjs', ['lib/build']),
  mayImport(
    'server/editor/worker/child',
    forChildProcess('model', 'files', 'worker/requests.ts', 'changes/leave-behind.ts', 'history'),
  ),
  mayImport(
    'server/editor/publishing/builder',
    forChildProcess('model', 'files', 'worker', 'changes', 'history', 'publishing'),
  ),
]);

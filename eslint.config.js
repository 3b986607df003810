import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each part may import only the parts that it is built on. */
function forbid(files, ...parts) {
  const regex = `(^|/)(${parts.join('|')})(/|\\.js$|$)`;
  const patterns = [{ regex, message: 'Imports point one way: see docs/architecture.md.' }];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** The folders of `src/core`, lowest first. Each may import only those before it. */
const LAYERS = ['values', 'clock', 'types', 'kernel', 'kinds', 'patterns', 'persist', 'pool'];
const ABOVE_CORE = ['react', 'react-dom', 'widgets', 'testing', 'worker'];
/** Any file of the core but its two surfaces, `index` and `inner`. */
const CORE_FOLDERS = 'core/\\w+';
const HOST_TIME = [
  'requestAnimationFrame',
  'cancelAnimationFrame',
  'setTimeout',
  'clearTimeout',
  'setInterval',
  'performance',
];

export default defineConfig(
  globalIgnores(['dist', 'storybook-static', 'coverage', '**/.cache']),
  { files: ['**/*.jsx'], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  js.configs.recommended,
  typescript.configs.recommended,
  reactHooks.configs.flat.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'import-x/no-cycle': ['error', { includeTypes: true }],
      'no-restricted-syntax': [
        'error',
        { selector: 'TSAsExpression > TSUnknownKeyword.typeAnnotation', message: 'Do not cast through `unknown`.' },
      ],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/core/clock/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...HOST_TIME.map((name) => ({ name, message: 'Only clocks touch the host’s time.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Only clocks touch the host’s time.' },
      ],
    },
  },
  forbid(['src/core/**'], ...ABOVE_CORE),
  LAYERS.map((layer, index) => {
    // A folder's own `types.js` is not the layer of that name.
    const above = LAYERS.slice(index + 1).map((name) => `\\.\\./${name}`);
    return forbid([`src/core/${layer}/**`], ...ABOVE_CORE, ...above);
  }),
  forbid(['src/worker/**'], 'react', 'widgets', 'testing', 'kernel', 'clock'),
  forbid(['src/testing/**'], 'widgets', 'worker'),
  forbid(['src/react/**'], 'widgets', 'worker', `${CORE_FOLDERS}(?=/)`),
  forbid(['src/widgets/**'], 'worker', `${CORE_FOLDERS}(?=/)`),
  forbid(['stories/**'], 'src'),
  {
    // Tests pass bad values on purpose, and their probes hand handles out of a render.
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      'react-hooks/globals': 'off',
      'react-hooks/immutability': 'off',
    },
  },
);

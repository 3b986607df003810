import js from '@eslint/js';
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

const ABOVE_CORE = ['react', 'react-dom', 'widgets', 'testing', 'worker'];
const ABOVE_SCHEDULER = [...ABOVE_CORE, 'sequence', 'routine', 'cooldown', 'message-bus', 'save', 'pool'];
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
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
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
  forbid(['src/core/scheduler/**'], ...ABOVE_SCHEDULER),
  forbid(['src/core/{clock,queue}/**'], ...ABOVE_SCHEDULER, 'scheduler'),
  forbid(['src/core/values/**'], ...ABOVE_SCHEDULER, 'scheduler', 'clock', 'queue'),
  forbid(['src/worker/**'], 'react', 'widgets', 'testing', 'scheduler', 'clock'),
  forbid(['src/react/**', 'src/testing/**'], 'widgets', 'worker'),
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

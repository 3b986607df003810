import { defineConfig, type Rolldown } from 'vite';
import { development } from './tools/development.ts';
import { shareTypes } from './tools/share-types.ts';
import { stylesheets } from './tools/stylesheets.ts';

const output: Rolldown.OutputOptions = {
  // A file for each module keeps tree shaking, and each file's 'use client'.
  preserveModules: true,
  preserveModulesRoot: 'src',
  assetFileNames: 'styles.css',
  // This folds in the constants, which an app's minifier may not. Layout and variable names stay.
  minify: { compress: { target: 'es2022' }, mangle: false, codegen: { removeWhitespace: false } },
  topLevelVar: false,
};

export default defineConfig({
  plugins: [development(), shareTypes('cjs'), stylesheets()],
  build: {
    target: 'es2022',
    sourcemap: true,
    cssMinify: false,
    cssCodeSplit: true,
    lib: {
      entry: {
        index: 'src/index.ts',
        'core/index': 'src/core/index.ts',
        'worker/index': 'src/worker/index.ts',
        'testing/index': 'src/testing/index.ts',
        styles: 'src/widgets/styles.css',
      },
    },
    rolldownOptions: {
      checks: { bundlerTimings: false },

      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
      treeshake: { moduleSideEffects: (id) => id.endsWith('.css') },
      // The default mode leaves a bare import of a constant's file behind, which esbuild warns of.
      optimization: { inlineConst: { mode: 'all' } },
      external: [/^react($|\/)/],
      output: [
        { ...output, format: 'es' },
        { ...output, format: 'cjs', entryFileNames: 'cjs/[name].js', esModule: true, strict: true },
      ],
    },
  },
});

import { defineConfig } from 'vite';
import { shortenNames } from './tools/shorten-names.ts';

export default defineConfig({
  plugins: [shortenNames()],
  build: {
    target: 'es2022',
    minify: false,
    sourcemap: true,
    cssCodeSplit: true,
    lib: {
      formats: ['es'],
      entry: {
        index: 'src/index.ts',
        'core/index': 'src/core/index.ts',
        'worker/index': 'src/worker/index.ts',
        'testing/index': 'src/testing/index.ts',
        styles: 'src/widgets/styles.css',
      },
    },
    rolldownOptions: {
      onwarn: (warning, warn) => warning.code === 'MODULE_LEVEL_DIRECTIVE' || warn(warning),
      treeshake: { moduleSideEffects: (id) => id.endsWith('.css') },
      external: [/^react($|\/)/],
      // A file for each module keeps tree shaking, and each file's 'use client'.
      output: { preserveModules: true, preserveModulesRoot: 'src', assetFileNames: 'styles.css' },
    },
  },
});

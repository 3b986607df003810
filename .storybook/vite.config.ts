import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { sourceAliases } from '../test/support/aliases.ts';
import { traceSamples } from './trace-samples.ts';

/** The playground shows the library's errors to developers, so its production build keeps their explanations. */
function explainErrors(): Plugin {
  return {
    name: 'explain-errors',
    transform: {
      filter: { id: /src\/core\/values\/development\.ts$/ },
      handler: () => ({ code: 'export const DEV = true;', map: null }),
    },
  };
}

/** The playground is an app. The root vite.config.ts builds a library, and must not reach it. */
export default defineConfig({
  plugins: [traceSamples(), explainErrors(), react()],
  resolve: { alias: sourceAliases },
  worker: { format: 'es' },
  // A dependency that Vite finds late makes it reload the page, which breaks a story test that is under way.
  optimizeDeps: {
    include: [
      'react',
      'react/jsx-runtime',
      'react/jsx-dev-runtime',
      'react-dom',
      'react-dom/client',
      'storybook/internal/core-events',
      'storybook/internal/csf',
      'storybook/preview-api',
      'storybook/test',
      'storybook/theming',
      '@storybook/addon-docs/blocks',
    ],
  },
});

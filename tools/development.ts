import type { Plugin } from 'vite';

/** `DEV` where it decides something, and not where it is imported or declared. */
const USE = /\bDEV\b(?=\)| &&| \?)/g;

/**
 * Adds the test that bundlers know to each use of `DEV`, so that an app's production build drops what it guards. `DEV`
 * stays in front: it spares Node a slow read of `process.env`, and a page with no bundler a `ReferenceError`.
 */
export function development(): Plugin {
  return {
    name: 'development',
    transform: {
      filter: { id: /\.tsx?$/ },
      // No line moves, so the source map is left as it is.
      handler: (code) => ({ code: code.replace(USE, "(DEV && process.env.NODE_ENV !== 'production')"), map: null }),
    },
  };
}

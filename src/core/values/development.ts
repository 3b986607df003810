function isDevelopment(): boolean {
  try {
    return process.env.NODE_ENV !== 'production';
  } catch {
    // A browser with no bundler.
    return false;
  }
}

declare const process: { env: { NODE_ENV?: string } };

/**
 * Guards what only developers need: explanations, type checks, warnings and support for fake timers. Write `if (DEV)`,
 * `DEV && …` or `DEV ? … : …`. The build turns those into a form that an app's bundler drops: see tools/development.ts.
 */
export const DEV = /* @__PURE__ */ isDevelopment();

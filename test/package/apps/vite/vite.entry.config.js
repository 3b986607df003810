/** Bundles `entry.js`, with a source map that lists the files that went in. */
export default { build: { sourcemap: true, rolldownOptions: { input: 'entry.js' } } };

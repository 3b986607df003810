import { fileURLToPath } from 'node:url';

const source = (path: string) => fileURLToPath(new URL(`../../src/${path}`, import.meta.url));

/** Lets tests and stories import the source by the names that users import the package by. */
export const sourceAliases = [
  { find: /^tickloom$/, replacement: source('index.ts') },
  { find: /^tickloom\/(core|worker|testing)$/, replacement: source('$1/index.ts') },
  { find: /^tickloom\/styles\.css$/, replacement: source('widgets/styles.css') },
];

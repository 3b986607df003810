import { fileURLToPath } from 'node:url';

const resolve = (path) => fileURLToPath(new URL(path, import.meta.url));

export const ROOT = resolve('../../..');
export const BENCH = resolve('..');
export const LIBRARY = resolve('../.cache/tickloom');
export const BASELINE = resolve('../.cache/baseline');
export const PAGES = resolve('../.cache/pages');
export const PROFILES = resolve('../.cache/profiles');

import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { examplesIn } from '../package/examples.ts';

/** Imports the example of a page of the manual that begins with the comment `// <name>`. */
export function importExample(page: string, name: string): Promise<any> {
  const folder = resolve('.cache/imported', page);
  mkdirSync(folder, { recursive: true });
  for (const example of examplesIn(`docs/${page}.md`)) writeFileSync(resolve(folder, example.name), example.code);
  return import(/* @vite-ignore */ resolve(folder, name));
}

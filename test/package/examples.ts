import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './run.ts';

export interface Example {
  name: string;
  code: string;
}

const read = (file: string) => readFileSync(join(CHECKOUT, file), 'utf8');

function filesIn(folder: string, pattern: RegExp): string[] {
  const files = readdirSync(join(CHECKOUT, folder), { recursive: true, encoding: 'utf8' });
  return files.map((file) => `${folder}/${file}`).filter((file) => pattern.test(file));
}

/** The code blocks of a Markdown page. One that begins with a comment such as `// tasks.ts` has that name. */
export function examplesIn(page: string): Example[] {
  return [...read(page).matchAll(/^```(tsx?|jsx)\r?\n(.*?)^```/gms)].map(([, extension, code], index) => ({
    name: /^\/\/ (\S+\.[jt]sx?)\r?\n/.exec(code!)?.[1] ?? `example-${index + 1}.${extension}`,
    code: code!,
  }));
}

/** All that a user might copy: the playground's samples and examples, and the code in the README and the docs. */
export function allExamples(): Example[] {
  const files = filesIn('stories', /(\/code\/|^stories\/examples\/).*\.tsx?$/);
  const pages = ['README.md', ...filesIn('docs', /\.md$/)];
  return [
    ...files.map((name) => ({ name, code: read(name) })),
    ...pages.flatMap((page) => examplesIn(page).map(({ name, code }) => ({ name: `${page}/${name}`, code }))),
  ];
}

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const pages = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page: string) => readFileSync(page, 'utf8');

/** Writes each example as a file. One that begins with a comment such as `// tasks.ts` can be imported by that name. */
function writeExamples(folder: string): string[] {
  rmSync(folder, { recursive: true, force: true });
  return pages.flatMap((page) =>
    [...read(page).matchAll(/^```(tsx?)\n(.*?)^```/gms)].map(([, extension, code], index) => {
      const file = join(folder, page, /^\/\/ (\S+\.tsx?)\n/.exec(code!)?.[1] ?? `example-${index + 1}.${extension}`);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, code!);
      return file;
    }),
  );
}

test('every example in the README and the docs compiles', { timeout: 180_000 }, () => {
  const files = writeExamples(resolve('.cache/examples'));
  const settings = resolve('test/types/tsconfig.json');
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile(settings, ts.sys.readFile).config,
    ts.sys,
    dirname(settings),
  );
  const program = ts.createProgram(files, { ...options, types: ['vite/client'] });
  const problems = ts
    .getPreEmitDiagnostics(program)
    .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
  expect(files.length).toBeGreaterThan(10);
  expect(problems).toEqual([]);
});

test.each(pages)('the links of %s lead somewhere', (page) => {
  const anchorsOf = (file: string) =>
    [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title!
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

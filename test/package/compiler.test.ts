import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { sharedApp } from './create-app.ts';
import { allExamples, type Example } from './examples.ts';

interface CompilerEvent {
  kind: string;
  fnLoc?: { start: { line: number } };
  detail?: { reason: string; primaryLocation?(): { start?: { line: number } } | null };
  reason?: string;
  data?: string;
}

let requireInApp: NodeJS.Require;
beforeAll(async () => {
  requireInApp = createRequire(join(await sharedApp('jest'), 'package.json'));
});

/** Runs the React Compiler, with its default settings. Gives how many functions it compiled, and why it skipped others. */
function compile({ name, code }: Example): { compiled: number; skipped: string[] } {
  const events: CompilerEvent[] = [];
  const logger = { logEvent: (_: string, event: CompilerEvent) => events.push(event) };
  requireInApp('@babel/core').transformSync(code, {
    filename: name,
    configFile: false,
    babelrc: false,
    code: false,
    parserOpts: { plugins: name.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
    plugins: [[requireInApp('babel-plugin-react-compiler'), { logger }]],
  });
  const failures = events.filter(({ kind }) => kind !== 'CompileSuccess');
  return {
    compiled: events.length - failures.length,
    skipped: failures.map(({ fnLoc, detail, reason, data }) => {
      const line = (detail?.primaryLocation?.() ?? fnLoc)?.start?.line;
      return `${name}:${line}: ${detail?.reason ?? reason ?? data}`;
    }),
  };
}

test('the React Compiler skips no example', () => {
  const results = allExamples().map((example) => ({ name: example.name, ...compile(example) }));
  expect(results.flatMap(({ skipped }) => skipped)).toEqual([]);
  const compiled = results.filter(({ compiled }) => compiled > 0).map(({ name }) => name);
  for (const place of [/\/code\//, /^stories\/examples\//, /^README/, /^docs\//]) {
    expect(compiled).toContainEqual(expect.stringMatching(place));
  }
});

test.each([
  ['breaks a rule of React', 'return <p>{useRef(0).current}</p>;', /refs/],
  ['opts out', "'use no memo'; return <p />;", /directive/],
])('it is seen to skip a component that %s', (_, body, reason) => {
  const code = `import { useRef } from 'react';\nexport function Control() { ${body} }`;
  expect(compile({ name: 'control.tsx', code }).skipped).toContainEqual(expect.stringMatching(reason));
});

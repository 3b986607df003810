import { parseArgs } from 'node:util';
import { browserSuite } from './browser/suite.js';
import { nodeSuite } from './node/suite.js';
import { buildBaseline, buildLibrary, installPeers } from './support/prepare.js';
import { conditions, table } from './support/report.js';
import { takeTurns } from './support/turns.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', multiple: true },
    baseline: { type: 'string' },
    turns: { type: 'string' },
    profile: { type: 'boolean', default: false },
    smoke: { type: 'boolean', default: false },
    help: { type: 'boolean', default: false },
  },
});
const { only, baseline, profile, smoke } = values;
const turns = Number(values.turns ?? (smoke ? 1 : 3));
const suites = [nodeSuite(smoke, baseline), browserSuite(smoke)];

const names = suites.flatMap((suite) => [suite.name, ...suite.workloads.map(({ name }) => name)]);
const contenders = new Set(
  suites.flatMap(({ workloads }) => workloads.flatMap(({ entrants }) => entrants.map(({ contender }) => contender))),
);
const usage = `npm run bench -- [workload...] [options]

  --only <contender>   Run this contender alone. May be repeated.
  --baseline <commit>  Also run the Node workloads on tickloom as it was at that commit.
  --turns <number>     Default: 3.
  --profile            Also write CPU profiles of tickloom to test/bench/.cache/profiles.
  --smoke              Run once at a tiny size, and judge nothing.

Workloads: ${names.join(', ')}
Contenders: ${[...contenders].join(', ')}`;

const problems = [
  ...positionals.filter((name) => !names.includes(name)).map((name) => `No workload is called ${name}.`),
  ...(only ?? []).filter((name) => !contenders.has(name)).map((name) => `No contender is called ${name}.`),
  ...(Number.isInteger(turns) && turns > 0 ? [] : [`--turns must be a positive integer, not ${values.turns}.`]),
];
if (values.help || problems.length > 0) {
  console.error([...problems, usage].join('\n\n'));
  process.exit(values.help ? 0 : 2);
}

installPeers();
await buildLibrary();
if (baseline) await buildBaseline(baseline);

const runtimes = new Set([`Node ${process.versions.node}`]);
for (const suite of suites) {
  const wanted = ({ name }) => positionals.length === 0 || positionals.includes(name);
  const workloads = wanted(suite) ? suite.workloads : suite.workloads.filter(wanted);
  if (workloads.length === 0) continue;
  let runner;
  try {
    const rows = [];
    for (const workload of workloads) {
      const { measure } = workload.measure ? workload : (runner ??= await suite.open({ profile }));
      rows.push(...(await takeTurns(workload, measure, { turns, only, smoke, profile })));
    }
    if (runner?.version) runtimes.add(runner.version);
    if (rows.length > 0) console.log(`\n${table(suite.title, rows, { judged: !smoke })}\n`);
  } finally {
    await runner?.close?.();
  }
}
console.log(conditions([...runtimes], turns));

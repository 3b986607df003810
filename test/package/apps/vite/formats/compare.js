import * as main from 'tickloom';
import * as core from 'tickloom/core';
import * as testing from 'tickloom/testing';
import * as worker from 'tickloom/worker';
import required from './required.cjs';

/** Says how what `require` gives for an entry point compares with what `import` gives. */
function compare([entry, imported]) {
  const names = Object.keys(imported).sort();
  if (names.join() !== Object.keys(required[entry]).sort().join()) return `${entry}: other exports`;
  return `${entry}: ${names.every((name) => imported[name] === required[entry][name]) ? 'one copy' : 'two copies'}`;
}

console.log(Object.entries({ main, core, worker, testing }).map(compare).join('\n'));

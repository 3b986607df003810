import fc from 'fast-check';
import { Dice, seeds } from './dice.ts';
import { type OperationName, THEMES, type Weights } from './operations.ts';

/** An operation draws its arguments from `seed` when it runs, so it fits whatever exists by then. */
export interface Operation {
  name: OperationName;
  seed: number;
}

export interface Program {
  /** Exact programs use binary fractions, up to weeks. The others use decimals, which must meet the tolerance. */
  exact: boolean;
  /** Whether its scopes have the option `exact`. */
  playsOut: boolean;
  main: Operation[];
  /** What callbacks do. Each callback is given one of these. */
  scripts: Operation[][];
}

const SCRIPTS = 3;

function operations(weights: Weights, maxLength: number) {
  const names = Object.entries(weights).flatMap(([name, weight]) => Array<OperationName>(weight).fill(name as never));
  const operation = seeds.map((seed) => ({ name: new Dice(~seed).pick(names), seed }));
  return fc.array(operation, { maxLength, size: 'max' });
}

export const programs: fc.Arbitrary<Program> = fc.noBias(
  fc.oneof(
    ...THEMES.map(({ anywhere, outside, playsOut = false }) =>
      fc.record({
        exact: fc.constantFrom(true, true, true, false),
        playsOut: fc.constant(playsOut),
        main: operations({ ...anywhere, ...outside }, 40),
        scripts: fc.array(operations({ ...anywhere, throw: 3 }, 3), { minLength: SCRIPTS, maxLength: SCRIPTS }),
      }),
    ),
  ),
);

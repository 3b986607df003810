import type { Routine, RoutineScript } from '../../core/index.js';
import { attempt, checkType, DEV, RoutineCore, RUN_OPTIONS, START_OPTIONS } from '../../core/inner.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { type HandleKind, type HookOptions, useHandle } from '../lifecycle/use-handle.js';

const CALLER = 'useRoutine';
const HookRoutine = /* @__PURE__ */ withLooseMethods(RoutineCore);

const ROUTINE: HandleKind<RoutineCore, RoutineScript> = {
  caller: CALLER,
  options: DEV && [RUN_OPTIONS, START_OPTIONS],
  create: (scope) => new HookRoutine(scope),
  configure: (routine, script) => void (routine.script = script),
};

/**
 * Runs a coroutine from the first wake after mounting. Unmounting makes its sleep throw, so it stops there.
 * Each run uses the script that is latest when it begins.
 *
 * @example
 * useRoutine(async ({ sleep }) => {
 *   setLine('Halt!');
 *   await sleep('2s');
 *   setLine('Who goes there?');
 * });
 */
export function useRoutine(script: RoutineScript, options?: HookOptions): Routine {
  return useHandle(
    ROUTINE,
    options,
    attempt(() => checkType(CALLER, 'script', 'function', script)),
  );
}

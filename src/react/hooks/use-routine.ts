import { type Routine, RoutineCore, type RoutineScript } from '../../core/routine.js';
import type { HookOptions } from '../binding/handle-binding.js';
import { withLooseMethods } from '../binding/loose-methods.js';
import { type TimerKind, useTimer } from '../binding/timer-binding.js';

const HookRoutine = /* @__PURE__ */ withLooseMethods(RoutineCore);

const ROUTINE: TimerKind = {
  caller: 'useRoutine',
  create: (scope, script) => new HookRoutine(scope.timeLine, script),
  read: () => 0,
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
  return useTimer(ROUTINE, script, 0, options);
}

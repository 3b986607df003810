import { type Routine, RoutineCore, type RoutineScript } from '../../core/kinds/routine.js';
import { useHookScope } from '../context.js';
import { useBinding } from '../lifecycle/binding.js';
import { withLooseMethods } from '../lifecycle/loose-methods.js';
import { CallbackBinding } from '../lifecycle/run-binding.js';
import type { HookOptions } from '../lifecycle/span-binding.js';

const HookRoutine = /* @__PURE__ */ withLooseMethods(RoutineCore);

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
  const scope = useHookScope(options);
  const create = (): CallbackBinding<RoutineCore> => new CallbackBinding('useRoutine', new HookRoutine(scope, script));
  return useBinding(create, { callback: script, options }).handle;
}

import type { Engine } from '../programs/engine.ts';
import { Buff } from './buff.ts';
import { Cooldown } from './cooldown.ts';
import { Scope } from './scope.ts';
import { Sequence } from './sequence.ts';
import { Tween } from './tween.ts';
import { World, type WorldOptions } from './world.ts';

/**
 * The reference model: a slow, plain simulator of the documented rules. Nothing in this folder imports the library.
 * It takes only numbers and well-formed options, hence the cast.
 */
export function createReference(options: WorldOptions): Engine {
  const world = new World(options);
  return {
    clock: world,
    createScheduler: (scopeOptions: object) => new Scope(world, scopeOptions),
    createSequence: (...parts: ConstructorParameters<typeof Sequence>) => new Sequence(...parts),
    createCooldown: (...parts: ConstructorParameters<typeof Cooldown>) => new Cooldown(...parts),
    createBuff: (...parts: ConstructorParameters<typeof Buff>) => new Buff(...parts),
    createTween: (...parts: ConstructorParameters<typeof Tween>) => new Tween(...parts),
    saveTimer: (source: Cooldown) => source.save(),
    restoreTimer(target: Cooldown, saved: ReturnType<Cooldown['save']> & { until?: number }, { maxAway = Infinity }) {
      const most = saved.until === undefined ? maxAway : Infinity;
      const away = saved.standsStill ? 0 : Math.max(0, Math.min(world.wallTime - saved.savedAt, most));
      target.restore(saved, away);
      target.scope.restoredAt = target.scope.now;
      return { away };
    },
    follow: (_source: unknown, read: () => unknown) => read,
  } as unknown as Engine;
}

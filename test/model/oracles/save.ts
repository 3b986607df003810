import fc from 'fast-check';

type Target = 'timeout' | 'repeat' | 'frames' | 'cooldown';

const kindOf = (target: Target) => (target === 'timeout' || target === 'repeat' ? 'time' : target);
const isAmount = (value: unknown) => typeof value === 'number' && value >= 0 && value < Infinity;

/** Sound saves for a target, made around the time `now`. */
export function saves(target: Target, now: number) {
  const around = fc.integer({ min: now - 5000, max: now + 5000 });
  return fc
    .record({
      version: fc.constant(1),
      kind: fc.constant(kindOf(target)),
      savedAt: around,
      status: fc.constantFrom('running', 'running', 'paused', 'idle', 'done'),
      duration: fc.oneof({ arbitrary: fc.nat(10_000), weight: 5 }, fc.constant('Infinity')),
      elapsed: fc.nat(10_000),
      count: fc.nat(2),
      scopePaused: fc.boolean(),
      until: target === 'timeout' ? fc.option(around, { nil: undefined, freq: 2 }) : fc.constant(undefined),
      rate: target === 'cooldown' ? fc.constantFrom(1, 0.5, 2) : fc.constant(undefined),
    })
    .map((save) => ({
      ...save,
      until: save.duration === 'Infinity' ? undefined : save.until,
      pausedFor: save.status === 'paused' ? ['menu'] : [],
    }));
}

/** Leaves a save alone, spoils one field, or gives any value at all. */
export function damaged(sound: fc.Arbitrary<object>) {
  const junk = fc.oneof(
    fc.constantFrom(
      undefined,
      null,
      NaN,
      Infinity,
      -1,
      0,
      0.5,
      2,
      '',
      '1',
      'Infinity',
      'time',
      'cooldown',
      true,
      [1],
      {},
    ),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const spoiled = fc.tuple(sound, fc.nat(), junk).map(([save, index, value]) => {
    const fields = Object.keys(save);
    return { ...save, [fields[index % fields.length]!]: value };
  });
  return fc.oneof({ arbitrary: sound, weight: 3 }, { arbitrary: spoiled, weight: 8 }, fc.anything());
}

function isSound(saved: any, target: Target) {
  return (
    saved?.version === 1 &&
    saved.kind === kindOf(target) &&
    Number.isFinite(saved.savedAt) &&
    ['idle', 'running', 'paused', 'done'].includes(saved.status) &&
    (isAmount(saved.duration) || saved.duration === 'Infinity') &&
    isAmount(saved.elapsed) &&
    isAmount(saved.count) &&
    saved.count % 1 === 0 &&
    Array.isArray(saved.pausedFor) &&
    saved.pausedFor.every((reason: unknown) => typeof reason === 'string') &&
    typeof saved.scopePaused === 'boolean' &&
    (saved.until === undefined ||
      (target === 'timeout' && Number.isFinite(saved.until) && saved.duration !== 'Infinity')) &&
    (target !== 'cooldown' || (isAmount(saved.rate) && saved.rate > 0))
  );
}

/** The state that a save gives its target (a cooldown has three charges, at rate 1), or undefined if it is damaged. */
export function saveOracle(saved: any, target: Target, now: number) {
  if (!isSound(saved, target)) return undefined;
  const isDate = saved.until !== undefined;
  const counts = saved.status !== 'paused' && target !== 'frames' && (isDate || !saved.scopePaused);
  const away = counts ? Math.max(0, now - saved.savedAt) : 0;

  const isLive = saved.status === 'running' || saved.status === 'paused';
  if (target === 'cooldown' && (!isLive || saved.count >= 3)) return { away, status: 'idle', remaining: 0 };
  if (!isLive) return { away, status: saved.status };

  const rate = target === 'cooldown' ? saved.rate : 1;
  const left = isDate ? saved.until - now : (Number(saved.duration) - saved.elapsed) * rate - away;
  // Past this size, a double cannot hold the milliseconds that are compared.
  const remaining = left > 1e12 && left < Infinity ? undefined : Math.max(0, left);
  return { away, status: saved.pausedFor.length > 0 ? 'paused' : 'running', remaining };
}

import { act, render } from '@testing-library/react';
import fc from 'fast-check';
import { Activity, Fragment, StrictMode, Suspense } from 'react';
import { type Clock, createMessageBus, createScheduler, TimerProvider } from 'tickloom';
import { expect } from 'vitest';
import { START } from '../../support/world.ts';
import { Actor, type ActorSettings } from './actor.tsx';

interface Slot extends ActorSettings {
  mounted: boolean;
  hidden: boolean;
  suspended: boolean;
  scopePaused: boolean;
  timeScale: number;
}

const SLOTS = 2;
const AT_FIRST: Slot = {
  mounted: true,
  hidden: false,
  suspended: false,
  scopePaused: false,
  timeScale: 1,
  delay: 500,
  paused: false,
  autoStart: true,
  resetKey: 0,
};

const toggles = fc.constantFrom(
  'mounted',
  'mounted',
  'hidden',
  'hidden',
  'suspended',
  'suspended',
  'scopePaused',
  'paused',
  'autoStart',
);
const settings = fc.oneof(
  fc.record({ delay: fc.constantFrom(200, 500, 1500, 3_600_000, null) }),
  fc.record({ resetKey: fc.nat(2) }),
  fc.record({ timeScale: fc.constantFrom(0.5, 1, 2) }),
);
const change = fc.record({ slot: fc.nat(SLOTS - 1), what: fc.oneof({ arbitrary: toggles, weight: 3 }, settings) });

/** Each beat is one render with a few changes, perhaps a message, and then some time. */
export const scenes = fc.noBias(
  fc.array(
    fc.record({
      changes: fc.array(change, { maxLength: 3 }),
      press: fc.boolean(),
      ms: fc.constantFrom(0, 100, 300, 700),
    }),
    { maxLength: 12, size: 'max' },
  ),
);
type Scene = typeof scenes extends fc.Arbitrary<infer Value> ? Value : never;

interface Stage {
  strict: boolean;
  /** Default: the frame clock. */
  clock?: Clock;
  advance(ms: number): Promise<unknown>;
}

const NEVER = new Promise(() => {});

function Gate({ suspended }: { suspended: boolean }) {
  if (suspended) throw NEVER;
  return null;
}

/** Plays a scene, unmounts it, and gives each call and each text shown. Nothing unmounted or hidden may be called. */
export async function play(scene: Scene, { strict, clock, advance }: Stage) {
  const log: string[] = [];
  const wrong: unknown[] = [];
  const scheduler = createScheduler({ clock, onError: (error) => wrong.push(error) });
  const bus = createMessageBus<{ press: undefined }>(scheduler);
  const stored = new Map<string, string>();
  const storage = { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
  const slots = Array.from({ length: SLOTS }, () => ({ ...AT_FIRST }));
  const Mode = strict ? StrictMode : Fragment;

  const noteFor = (index: number) => (hook: string, value?: number) => {
    const entry = `${hook}: ${value} in slot ${index} at ${scheduler.now}`;
    (slots[index]!.mounted && !slots[index]!.hidden ? log : wrong).push(entry);
  };
  const tree = () => (
    <Mode>
      <TimerProvider scheduler={scheduler}>
        {slots.map(({ mounted, hidden, suspended, scopePaused, timeScale, ...settings }, index) => (
          <Activity key={index} mode={hidden ? 'hidden' : 'visible'}>
            {mounted && (
              <TimerProvider paused={scopePaused} timeScale={timeScale}>
                <Suspense>
                  <Actor
                    {...settings}
                    {...{ bus, storage }}
                    name={`slot ${index}`}
                    until={START + 1000}
                    note={noteFor(index)}
                  />
                  <Gate suspended={suspended} />
                </Suspense>
              </TimerProvider>
            )}
          </Activity>
        ))}
      </TimerProvider>
    </Mode>
  );

  const view = render(tree());
  try {
    for (const { changes, press, ms } of scene) {
      for (const { slot, what } of changes) {
        Object.assign(slots[slot]!, typeof what === 'string' ? { [what]: !slots[slot]![what as keyof Slot] } : what);
      }
      await act(async () => view.rerender(tree()));
      if (press) await act(async () => bus.emit('press', undefined));
      await advance(ms);
      const shown = [...view.container.querySelectorAll('p')].filter(({ style }) => style.display !== 'none');
      log.push(`text: ${shown.map(({ textContent }) => textContent).join(', ')}`);
    }
  } finally {
    await act(async () => view.unmount());
    view.container.remove();
  }

  for (const slot of slots) slot.mounted = false;
  expect(scheduler.size).toBe(0);
  await act(async () => bus.emit('press', undefined));
  await advance(100);
  expect(wrong).toEqual([]);
  return log;
}

import { expect, waitFor } from 'storybook/test';
import { createTestClock, type TestClock } from 'tickloom/testing';
import { createVisitor, type VisitContext, type Visitor } from './visitor.ts';
import type { VisitSetup } from './with-visit.tsx';

/** The part of a story that makes it a test. */
interface Visit {
  loaders: () => { visit: VisitSetup };
  play: (context: VisitContext) => Promise<void>;
}

/** On a bench, every visit ends by checking that an unmount leaves no timer behind. */
async function leave(visitor: Visitor): Promise<void> {
  const mounted = visitor.canvas.queryByRole<HTMLInputElement>('switch', { name: 'Mounted' });
  if (!mounted) return;
  if (mounted.checked) await visitor.toggleMounted();
  await waitFor(() => expect(visitor.canvas.getByTestId('live-count')).toHaveTextContent(/^0 live timers/));
}

function visitOn(
  createClock: () => TestClock | undefined,
  script: (visitor: Visitor, clock: TestClock) => Promise<void>,
): Visit {
  return {
    loaders: () => ({ visit: { clock: createClock(), controls: { current: null } } }),
    async play(context) {
      const visitor = createVisitor(context);
      try {
        await script(visitor, context.loaded.visit.clock);
        await leave(visitor);
      } finally {
        visitor.setPace({});
      }
    },
  };
}

/**
 * Tests a story by doing what its hint says, on a clock that the script moves. A frame is 100 ms.
 *
 * @example
 * export const AsHinted: Story = {
 *   tags: ['!dev', '!autodocs'],
 *   ...visit(async ({ press, sees }, clock) => {
 *     await press('Restart');
 *     await clock.advance('4s');
 *     await sees('output', 'Blasts: 1');
 *   }),
 * };
 */
export function visit(script: (visitor: Visitor, clock: TestClock) => Promise<void>): Visit {
  return visitOn(() => createTestClock({ frameMs: 100 }), script);
}

/** The same in real time, for a hint that needs the toolbar, a real stall or a worker. */
export function visitLive(script: (visitor: Visitor) => Promise<void>): Visit {
  return visitOn(() => undefined, script);
}

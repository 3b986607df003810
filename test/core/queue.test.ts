import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Queue, QueueEntry } from '../../src/core/queue/queue.ts';

const offset = fc.oneof(fc.nat(4), fc.nat(200), fc.nat(100_000), fc.nat(2 ** 31 - 1), fc.integer({ min: -50, max: 0 }));
const operation = fc.record({
  kind: fc.constantFrom('add', 'add', 'add', 'move', 'remove', 'take'),
  pick: fc.nat(),
  offset,
});

test('the queue gives entries in the order of a sorted array, whatever is added, moved and removed', () => {
  const program = fc.array(operation, { minLength: 50, maxLength: 1500, size: 'max' });
  fc.assert(
    fc.property(
      program,
      fc.constantFrom(0, 1.8e12),
      fc.constantFrom(1 / 256, 0.25, 1, 3),
      (operations, start, unit) => {
        const sorted: QueueEntry[] = [];
        let present = start;
        let order = 0;
        const queue = new Queue<QueueEntry>({
          get present() {
            return present;
          },
        });
        const take = () => {
          const expected = sorted.sort((a, b) => a.deadline - b.deadline || a.order - b.order).shift()!;
          if (queue.earliest > expected.deadline) throw new Error('`earliest` is later than an entry');
          const tooSoon = expected.deadline - unit / 2;
          if (queue.first(tooSoon) || queue.earliest <= tooSoon) throw new Error('An entry is given before its time');
          const taken = queue.first(expected.deadline)!;
          queue.remove(taken);
          if (taken !== expected) throw new Error(`Took ${taken.deadline} before ${expected.deadline}`);
          present = Math.max(present, taken.deadline);
        };
        for (const { kind, pick, offset } of operations) {
          if (kind === 'add') sorted.push(new QueueEntry());
          if (sorted.length === 0) continue;
          const index = kind === 'add' ? sorted.length - 1 : pick % sorted.length;
          if (kind === 'take') take();
          else if (kind === 'remove') queue.remove(sorted.splice(index, 1)[0]!);
          else queue.set(Object.assign(sorted[index]!, { deadline: present + offset * unit, order: ++order }));
        }
        expect(new Set(queue.list())).toEqual(new Set(sorted));
        while (sorted.length > 0) take();
        expect([queue.list(), queue.earliest]).toEqual([[], Infinity]);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

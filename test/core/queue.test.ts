import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Queue } from '../../src/core/kernel/queue.ts';

const deadline = fc.oneof(
  fc.nat(4),
  fc.nat(200),
  fc.double({ min: -50, max: 2 ** 31, noNaN: true }).map(Math.round),
  fc.constant(Infinity),
);
const operation = fc.record({
  kind: fc.constantFrom('add', 'add', 'add', 'move', 'remove', 'pop'),
  pick: fc.nat(),
  deadline,
});

test('the queue gives entries in the order of a sorted array, whatever is added, moved and removed', () => {
  const property = fc.property(fc.array(operation, { minLength: 50, maxLength: 600, size: 'max' }), (operations) => {
    const sorted: { deadline: number; order: number; storedAt: number }[] = [];
    const queue = new Queue<(typeof sorted)[number]>();
    let order = 0;
    const pop = () => {
      const expected = sorted.sort((a, b) => a.deadline - b.deadline || a.order - b.order).shift()!;
      if (queue.next !== expected.deadline || queue.peek() !== expected || queue.pop() !== expected) {
        throw new Error(`It did not give ${expected.deadline} next`);
      }
    };
    for (const { kind, pick, deadline } of operations) {
      if (kind === 'add') sorted.push({ deadline, order: 0, storedAt: -1 });
      if (sorted.length === 0) continue;
      const index = kind === 'add' ? sorted.length - 1 : pick % sorted.length;
      if (kind === 'pop') pop();
      else if (kind === 'remove') queue.remove(sorted.splice(index, 1)[0]!);
      else queue.set(Object.assign(sorted[index]!, { deadline, order: ++order }), deadline);
    }
    expect(new Set(queue.entries)).toEqual(new Set(sorted));
    while (sorted.length > 0) pop();
    expect([queue.entries, queue.next]).toEqual([[], Infinity]);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

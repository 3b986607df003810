import fc from 'fast-check';

/**
 * Draws the fields of an operation from one number that fast-check chose. A record of arbitraries for each operation
 * would cost more than running it; this way fast-check still shrinks a program by dropping operations.
 */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = seed;
  }

  below(limit: number) {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) | 0;
    const mixed = Math.imul(this.state ^ (this.state >>> 15), 0x2c1b3c6d);
    return Math.floor(((mixed >>> 0) / 2 ** 32) * limit);
  }

  oneIn(odds: number) {
    return this.below(odds) === 0;
  }

  pick<const Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}

export const seeds = fc.noShrink(fc.noBias(fc.integer()));

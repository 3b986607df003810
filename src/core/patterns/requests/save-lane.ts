import type { Loop } from '../../kernel/loop.js';
import { isAlike } from '../../values/alike.js';
import { Problem } from '../../values/errors.js';

/** One owner's saves of a document, as their lane sees them. */
export interface LaneMember {
  /** The numbers of its latest change, and of the latest that is saved. */
  readonly changed: number;
  readonly saved: number;
  /** Whether it wants to send. */
  readonly isDue: boolean;
  send(): void;
  /** Makes it due, since an older value may have been written over its own. */
  saveAgain(): void;
}

/**
 * Keeps the saves of one id in order, across all its owners: a second editor, or one that is mounted anew. Two hooks may also
 * use one id for different things. So each saves its own value, and a later one is saved again if an earlier one follows it.
 */
export class SaveLane {
  readonly members = new Set<LaneMember>();
  /** Saves that hold the lane. */
  private readonly holding = new Set<object>();
  /** Those, and the ones that have timed out and may yet arrive. */
  private underWay = 0;

  constructor(
    readonly id: unknown,
    private readonly all: Set<SaveLane>,
  ) {}

  /** Lets the oldest change that is due go, if the lane is free. */
  next(): void {
    if (this.holding.size === 0) this.oldestFirst.find(({ isDue }) => isDue)?.send();
    if (this.underWay === 0 && [...this.members].every(({ changed, saved }) => changed === saved))
      this.all.delete(this);
  }

  /** Sends a change without waiting its turn, and behind it the later ones, which it might write over. */
  sendFrom(change: number): void {
    for (const member of this.oldestFirst) if (member.changed >= change) member.send();
  }

  /** Gives a function to call at the save's timeout, with nothing, and with its result at its end. */
  takeOff(change: number): (end?: { result: unknown }) => void {
    const land = (end?: { result: unknown }): void => {
      if (end) {
        for (const member of this.members) {
          const isLatestOverwritten =
            !(end.result instanceof Problem) && member.saved > change && member.saved === member.changed;
          if (isLatestOverwritten) member.saveAgain();
        }
        this.underWay--;
      }
      this.holding.delete(land);
      this.next();
    };
    this.holding.add(land);
    this.underWay++;
    return land;
  }

  private get oldestFirst(): LaneMember[] {
    return [...this.members].sort((one, other) => one.changed - other.changed);
  }
}

const lanes = /* @__PURE__ */ new WeakMap<Loop, Set<SaveLane>>();

/** An id may be written inline, as `['note', { number }]`. */
export function isSameId(one: unknown, other: unknown): boolean {
  return isAlike(one, other, 8);
}

export function findLane(loop: Loop, id: unknown): SaveLane | undefined {
  return [...(lanes.get(loop) ?? [])].find((each) => isSameId(each.id, id));
}

/** A lane lasts only while it has something to save. */
export function laneFor(loop: Loop, id: unknown): SaveLane {
  const all = lanes.get(loop) ?? new Set();
  const lane = findLane(loop, id) ?? new SaveLane(id, all);
  lanes.set(loop, all.add(lane));
  return lane;
}

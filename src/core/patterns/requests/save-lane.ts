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
  readonly isDetached: boolean;
  send(): void;
  /** Makes it due, since an older value may have been written over its own. */
  saveAgain(): void;
}

/**
 * Keeps the saves of one id in order, across all its owners: an editor that is mounted anew is another owner. They never
 * exchange values, since two hooks may use one id for different things.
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
    const members = [...this.members];
    const [first] = members.filter(({ isDue }) => isDue).sort((one, other) => one.changed - other.changed);
    if (this.holding.size === 0) first?.send();
    if (this.underWay === 0 && [...this.members].every(({ changed, saved }) => changed === saved))
      this.all.delete(this);
  }

  /** Gives a function to call at the save's timeout, with nothing, and with its result at its end. */
  takeOff(sender: LaneMember, change: number): (end?: { result: unknown }) => void {
    const land = (end?: { result: unknown }): void => {
      if (end) {
        for (const member of this.members) {
          const isLatestOverwritten =
            !(end.result instanceof Problem) && member.saved > change && member.saved === member.changed;
          // Two that are shown side by side are about different things.
          if (isLatestOverwritten && (member === sender || member.isDetached || sender.isDetached)) member.saveAgain();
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

import type { Span } from '../../core/inner.js';
import { type Reading, readTimes, untilCrossing, watch } from './crossing.js';

function sameFields<Snapshot extends object>(a: Snapshot, b: Snapshot): boolean {
  return (Object.keys(a) as (keyof Snapshot)[]).every((key) => a[key] === b[key]);
}

/** A store for `useSyncExternalStore`, whose snapshot is renewed only when a field of it differs. */
export class SnapshotStore<Snapshot extends object> {
  private snapshot: Snapshot | undefined;
  private serverSnapshot: Snapshot | undefined;

  constructor(
    private readonly source: Span | undefined,
    private readonly resolution: number,
    private readonly copy: (times: Reading) => Snapshot,
    private readonly copyFirst: () => Snapshot,
    /** Gives nothing if the server shows what `copyFirst` gives. */
    private readonly copyForServer: () => Snapshot | undefined,
  ) {}

  // After hydrating, it starts from what the server showed: a true snapshot that equals that then causes no render.
  readonly get = (): Snapshot => (this.snapshot ??= this.serverSnapshot ?? this.copyFirst());

  readonly getForServer = (): Snapshot => (this.serverSnapshot ??= this.copyForServer() ?? this.copyFirst());

  readonly subscribe = (notify: () => void): (() => void) => {
    const { source } = this;
    if (!source) return () => {};
    return watch(source, () => {
      const times = readTimes(source);
      const next = this.copy(times);
      if (!sameFields(next, this.get())) {
        this.snapshot = next;
        notify();
      }
      return untilCrossing(times, this.resolution);
    });
  };
}

import * as library from 'tickloom/core';

/** What a program runs on: the library, or the reference model. */
export interface Engine extends Pick<
  typeof library,
  'createSequence' | 'createCooldown' | 'createBuff' | 'createTween' | 'saveTimer' | 'restoreTimer'
> {
  clock: Omit<library.ManualClock, 'advanceAsync'>;
  createScheduler(options: library.ScopeOptions): library.Scheduler;
  /** Gives what a subscriber last read. The model gives the present value, so a missed notice shows as a difference. */
  follow<Value>(source: Pick<library.Timed, 'subscribe'>, read: () => Value): () => Value;
}

const { createSequence, createCooldown, createBuff, createTween, restoreTimer } = library;

export function createLibrary({
  onError,
  ...options
}: library.ManualClockOptions & { onError: library.ErrorHandler }): Engine {
  const clock = library.createManualClock(options);
  return {
    clock,
    createScheduler: (scopeOptions) => library.createScheduler({ ...scopeOptions, clock, onError }),
    createSequence,
    createCooldown,
    createBuff,
    createTween,
    saveTimer: (source: library.Savable) => JSON.parse(JSON.stringify(library.saveTimer(source))),
    restoreTimer,
    follow(source, read) {
      let heard = read();
      source.subscribe(() => void (heard = read()));
      return () => heard;
    },
  };
}

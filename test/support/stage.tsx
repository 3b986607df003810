import { render } from '@testing-library/react';
import { type ReactNode, StrictMode } from 'react';
import { createScheduler, type Scheduler, TimerProvider, type TimerProviderProps, useScheduler } from 'tickloom';
import { createTestClock } from 'tickloom/testing';
import { START } from './world.ts';

/** Renders in Strict Mode, under a provider on a test clock, with a log whose entries carry the clock's time. */
export function createStage(providerProps: TimerProviderProps = {}) {
  const clock = createTestClock({ wallTime: START, frameMs: 10 });
  const steady = createScheduler({ clock });
  const log: string[] = [];
  const errors: string[] = [];
  const note = (name: unknown) => void log.push(`${name}@${steady.now}`);
  let view: ReturnType<typeof render> | undefined;
  let scheduler: Scheduler;

  function Probe() {
    scheduler = useScheduler();
    return null;
  }

  /** Renders, or renders again. */
  function show(children: ReactNode, props: TimerProviderProps = providerProps) {
    const tree = (
      <StrictMode>
        <TimerProvider clock={clock} onError={(error) => errors.push((error as Error).message)} {...props}>
          <Probe />
          {children}
        </TimerProvider>
      </StrictMode>
    );
    if (view) view.rerender(tree);
    else view = render(tree);
    return view;
  }

  /** Mounts a component that calls `useIt`. `result.current` is what that last returned. */
  function mount<Props, Result>(useIt: (props: Props) => Result, first?: Props, wrap = (node: ReactNode) => node) {
    const result = { current: undefined as Result, renders: 0 };
    function Subject({ props }: { props: Props }) {
      result.current = useIt(props);
      result.renders++;
      return null;
    }
    const update = (props?: Props) => void show(wrap(<Subject props={props as Props} />));
    update(first);
    return { result, update, unmount: () => void show(null) };
  }

  return {
    clock,
    log,
    errors,
    note,
    noter: (name: string) => () => note(name),
    show,
    mount,
    scheduler: () => scheduler,
  };
}

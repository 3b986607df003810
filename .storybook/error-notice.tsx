import { Fragment, type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { TimerProvider } from 'tickloom';
import { ShowErrorContext } from '../stories/support/show-error.ts';

interface ErrorNoticeProps {
  /** The values of the story's controls. */
  args: Record<string, unknown>;
  children: ReactNode;
}

/** Shows what the library refused, such as a bad duration in a control, until a control is changed. */
export function ErrorNotice({ args, children }: ErrorNoticeProps): ReactElement {
  const values = JSON.stringify(Object.values(args), (key, value: unknown) => (key === '_owner' ? undefined : value));
  const [failure, setFailure] = useState<{ message: string; values: string }>();
  const [attempt, setAttempt] = useState(0);
  if (failure && failure.values !== values) {
    // A bad value is reported once. The story starts afresh, so that one that is still bad is reported again.
    setFailure(undefined);
    setAttempt(attempt + 1);
  }

  // Later, since an error can come in the middle of a React commit.
  const show = (error: unknown): void =>
    queueMicrotask(() => setFailure({ message: error instanceof Error ? error.message : String(error), values }));

  // Hooks send their errors to `onError`, but a handle's methods throw, in event handlers.
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('error', ({ error }) => error && show(error), { signal });
    addEventListener('unhandledrejection', ({ reason }) => show(reason), { signal });
    return () => listening.abort();
  });

  return (
    <ShowErrorContext value={show}>
      <TimerProvider onError={show}>
        <Fragment key={attempt}>{children}</Fragment>
      </TimerProvider>
      {failure && (
        <p role="alert" className="story-notice error-notice">
          {failure.message}
        </p>
      )}
    </ShowErrorContext>
  );
}

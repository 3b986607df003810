import { Fragment, type ReactElement, type ReactNode, useCallback, useEffect, useState } from 'react';
import { TimerProvider } from 'tickloom';
import { ShowErrorContext } from '../stories/support/show-error.ts';

interface ErrorNoticeProps {
  /** The values of the story's controls. */
  args: Record<string, unknown>;
  children: ReactNode;
}

/** Shows what the library refused, such as a bad duration in a control, until a control is changed. */
export function ErrorNotice({ args, children }: ErrorNoticeProps): ReactElement {
  // An element's `_owner` is circular.
  const values = JSON.stringify(args, (key, value: unknown) => (key === '_owner' ? undefined : value));
  const [lastValues, setLastValues] = useState(values);
  const [message, setMessage] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  if (values !== lastValues) {
    setLastValues(values);
    setMessage(undefined);
    // A bad value is reported once. The story starts afresh, so that one that is still bad is reported again.
    if (message !== undefined) setAttempt(attempt + 1);
  }

  // Later, since an error can come in the middle of a React commit.
  const show = useCallback((error: unknown): void => {
    queueMicrotask(() => setMessage(error instanceof Error ? error.message : String(error)));
  }, []);

  // Hooks send their errors to `onError`, but a handle's methods throw, in event handlers.
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('error', ({ error }) => error && show(error), { signal });
    addEventListener('unhandledrejection', ({ reason }) => show(reason), { signal });
    return () => listening.abort();
  }, [show]);

  return (
    <ShowErrorContext value={show}>
      <TimerProvider onError={show}>
        <Fragment key={attempt}>{children}</Fragment>
      </TimerProvider>
      {message !== undefined && (
        <p role="alert" className="story-notice error-notice">
          {message}
        </p>
      )}
    </ShowErrorContext>
  );
}

/** Without message channels (Jest's jsdom), promise chains up to this long count as having run. */
const MICROTASK_ROUNDS = 200;

/** Calls back in a later task. A message is never throttled, and fake timers leave it alone. */
export function onMessageTask(callback: () => void): boolean {
  if (typeof MessageChannel !== 'function') return false;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(0);
  return true;
}

/** Calls back after a turn of the event loop: from a timeout and from a message, since either may come first. */
export function afterTurn(callback: () => void): void {
  setTimeout(callback);
  onMessageTask(callback);
}

/** Resolves once every promise callback that is able to run has run. */
export async function letPromisesRun(): Promise<void> {
  if (await new Promise((resolve) => onMessageTask(() => resolve(true)) || resolve(false))) return;
  for (let round = 0; round < MICROTASK_ROUNDS; round++) await undefined;
}

/** Like `queueMicrotask`, which Jest's fake timers hold back, and drop when the real ones return. */
export function inMicrotask(callback: () => void): void {
  void Promise.resolve().then(callback);
}

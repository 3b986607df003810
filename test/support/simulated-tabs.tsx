import { act, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import type * as tickloom from 'tickloom';
import { type MockInstance, vi } from 'vitest';
import { SimulatedLocks } from './simulated-locks.ts';
import { START } from './world.ts';

export type Library = typeof tickloom;

const PAGE_EVENTS = ['storage', 'visibilitychange', 'pagehide', 'pageshow', 'freeze', 'resume', 'mousemove', 'click'];
const copies: Library[] = [];
const spies: MockInstance[] = [];

/** Each tab has a copy of the library, as in a browser. */
async function copyOfLibrary(index: number): Promise<Library> {
  vi.resetModules();
  return (copies[index] ??= await import('tickloom'));
}

export interface Tab {
  readonly library: Library;
  readonly clock: tickloom.ManualClock;
  readonly errors: string[];
  /** Does something in this tab, and lets React and promises catch up. */
  run<Result>(action: () => Result): Promise<Result>;
  /** Renders again. */
  show(): Promise<void>;
  setHidden(hidden: boolean): Promise<void>;
  send(type: string, details?: object): Promise<void>;
  /** Hides it first, as browsers do. No effect is cleaned up. */
  close(): Promise<void>;
}

interface OpenTab extends Tab {
  readonly copy: number;
  readonly listeners: Map<string, Set<(event: object) => void>>;
  /** The keys of the storage events that are on their way to it. */
  readonly inbox: (string | null)[];
  closed: boolean;
}

/**
 * Tabs on one `localStorage` and one set of Web Locks, each on a manual clock. Storage events and locks arrive only
 * when `deliver` is called. It replaces globals until mocks are restored.
 */
export function createBrowser({ hasLocks = true } = {}) {
  const tabs: OpenTab[] = [];
  const stored = new Map<string, string>();
  const writes: string[] = [];
  let current: OpenTab | undefined;
  let wallTime = START;
  const locks = new SimulatedLocks<OpenTab>(() => current!);

  const tellOthers = (key: string | null) => tabs.forEach((tab) => tab !== current && tab.inbox.push(key));
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem(key: string, value: string) {
      if (current?.closed) return;
      stored.set(key, value);
      writes.push(key);
      tellOthers(key);
    },
    removeItem: (key: string) => void (stored.delete(key), tellOthers(key)),
    clear: () => void (stored.clear(), tellOthers(null)),
  };
  for (const spy of spies.splice(0)) spy.mockRestore();
  spies.push(
    vi.spyOn(window, 'localStorage', 'get').mockReturnValue(storage as Storage),
    vi.spyOn(document, 'hidden', 'get').mockImplementation(() => current?.clock.hidden ?? false),
  );
  Object.defineProperty(navigator, 'locks', { configurable: true, value: hasLocks ? locks : undefined });
  for (const target of [window, document] as EventTarget[]) {
    for (const [method, change] of [
      ['addEventListener', 'add'],
      ['removeEventListener', 'delete'],
    ] as const) {
      const real = target[method].bind(target);
      const spy = vi
        .spyOn(target, method)
        .mockImplementation((type, listener: any, options) =>
          PAGE_EVENTS.includes(type)
            ? void current!.listeners.get(type)![change](listener)
            : real(type, listener, options),
        );
      spies.push(spy);
    }
  }

  async function open(app: (library: Library) => ReactNode, { hidden = false } = {}): Promise<Tab> {
    const copy = [0, 1, 2, 3].find((index) => !tabs.some((tab) => tab.copy === index))!;
    const library = await copyOfLibrary(copy);
    const clock = library.createManualClock({ wallTime, frameMs: 100 });
    clock.hidden = hidden;
    const root = createRoot(document.createElement('div'));
    const App = () => app(library);
    const onError = (error: unknown) => void tab.errors.push(String(error));
    const tab: OpenTab = {
      copy,
      library,
      clock,
      errors: [],
      inbox: [],
      closed: false,
      listeners: new Map(PAGE_EVENTS.map((type) => [type, new Set()])),
      async run(action) {
        current = tab;
        const result = await act(async () => action());
        current = undefined;
        return result;
      },
      show: () =>
        tab.run(() =>
          root.render(
            <library.TimerProvider clock={clock} onError={onError}>
              <App />
            </library.TimerProvider>,
          ),
        ),
      send: (type, details) =>
        tab.run(() => [...tab.listeners.get(type)!].forEach((listener) => listener({ type, ...details }))),
      async setHidden(next) {
        if (next === clock.hidden) return;
        await tab.run(() => void (clock.hidden = next));
        await tab.send('visibilitychange');
      },
      async close() {
        await tab.setHidden(true);
        await tab.send('pagehide');
        tab.closed = true;
        await tab.run(() => root.unmount());
        tabs.splice(tabs.indexOf(tab), 1);
        locks.forget(tab);
      },
    };
    tabs.push(tab);
    await tab.show();
    return tab;
  }

  async function deliverEvents(tab: OpenTab) {
    const keys = tab.inbox.splice(0);
    if (keys.length === 0) return;
    await tab.run(() =>
      keys.forEach((key) => [...tab.listeners.get('storage')!].forEach((listener) => listener({ key }))),
    );
  }

  async function deliverLocks() {
    for (let next; (next = locks.next());) await next.owner.run(next.deliver);
  }

  /** Delivers all that is on its way, and all that this leads to. */
  async function deliver() {
    for (let round = 0; round < 10; round++) {
      await deliverLocks();
      if (tabs.every(({ inbox }) => inbox.length === 0)) return;
      for (const tab of tabs) await deliverEvents(tab);
    }
    throw new Error('The tabs answer each other for ever');
  }

  return {
    tabs: tabs as readonly Tab[],
    storage,
    /** The key of each write. */
    writes,
    saved: (key: string) => JSON.parse(storage.getItem(key)!),
    open,
    deliver,
    deliverLocks,
    /** Lets time pass, and then gives these tabs two wakes each, in this order. The others get none, as if frozen. */
    async pass(ms: number, awake: readonly Tab[] = tabs) {
      wallTime += ms;
      // All clocks move before any tab acts, so that none reads a save from its future. No public call does that.
      for (const tab of tabs) (tab.clock as any).time += ms;
      for (const tab of awake) await tab.run(() => (tab.clock.step(0), tab.clock.step(0)));
    },
    sleep(ms: number) {
      wallTime += ms;
      for (const tab of tabs) tab.clock.wallTime += ms;
    },
    async closeAll() {
      while (tabs.length > 0) await tabs[0]!.close();
    },
  };
}

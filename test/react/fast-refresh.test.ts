// @vitest-environment jsdom
import refresh from 'react-refresh/runtime';
import { expect, test } from 'vitest';

// It must be in place before react-dom loads, so this file has no set-up file and imports late.
refresh.injectIntoGlobalHook(window);
Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
const { act } = await import('@testing-library/react');
const { createElement } = await import('react');
const { useCountdown, useRepeat, useTimeout } = await import('tickloom');
const { createStage } = await import('../support/stage.tsx');

test('timers survive Fast Refresh, with no restart and no extra call, and run the edited callback', async () => {
  const { clock, log, noter, show } = createStage();
  const seconds: number[] = [];
  function edit(version: string) {
    function Subject() {
      useTimeout(noter(`${version} timeout`), 100);
      useRepeat(noter(`${version} repeat`), 2000);
      seconds.push(useCountdown('5s').seconds);
      return null;
    }
    refresh.register(Subject, 'Subject');
    return Subject;
  }
  show(createElement(edit('old')));
  await clock.advance(1400);
  edit('new');
  await act(async () => refresh.performReactRefresh());
  await clock.advance(1000);
  expect(log).toEqual(['old timeout@100', 'new repeat@2000']);
  expect(seconds).toEqual([...seconds].sort().reverse());
});

import { expect, test } from 'vitest';
import { checkPrograms } from './programs/check.ts';
import type { Entry } from './programs/run.ts';

const kindOf = (name: unknown) => String(name).split(/[# ]/)[0];

const METHODS = {
  scope: ['pause', 'resume', 'scale', 'clear', 'dispose'],
  timeout: ['start', 'restart', 'cancel', 'pause', 'resume', 'extend', 'replace', 'sync', 'restore'],
  repeat: ['start', 'restart', 'cancel', 'pause', 'resume', 'extend', 'replace', 'sync', 'restore'],
  frames: ['start', 'restart', 'cancel', 'pause', 'resume', 'extend', 'replace', 'restore'],
  everyFrame: ['start', 'restart', 'cancel', 'pause', 'resume', 'replace'],
  sequence: ['start', 'restart', 'cancel', 'pause', 'resume', 'add', 'seek', 'restore'],
  cooldown: ['trigger', 'reduce', 'reset', 'rate', 'configure', 'sync', 'dispose', 'restore'],
  buff: ['apply', 'remove', 'sync', 'restore'],
  tween: ['to', 'set', 'cancel', 'pause', 'resume'],
};

const CALLS = {
  timeout: ['timeout', 'date', 'replaced'],
  repeat: ['coalesce', 'burst', 'gap', 'onDone', 'replaced'],
  frames: ['frames'],
  everyFrame: ['everyFrame'],
  post: ['post'],
  waitFor: ['test'],
  sequence: ['step', 'onDone'],
  cooldown: ['onReady'],
  buff: ['onTick', 'onEnd'],
  tween: ['onUpdate'],
};

const WANTED = [
  ...Object.entries(METHODS).flatMap(([kind, methods]) =>
    methods.flatMap((method) => [`${kind}.${method} inside`, `${kind}.${method} outside`]),
  ),
  ...Object.entries(CALLS).flatMap(([kind, roles]) => roles.map((role) => `${kind} calls ${role}`)),
  ...['timeout', 'repeat', 'frames', 'everyFrame', 'waitFor', 'sequence', 'cooldown'].map((kind) => `${kind} throws`),
  ...['wait', 'waitFrames', 'waitFor', 'signal', 'move'].flatMap((kind) => [`${kind} is true`, `${kind} is false`]),
  ...['step', 'advance', 'hide', 'shiftWall', 'settle', 'abort'],
  'a call while hidden',
  'a call for many periods',
  'a full burst',
  'a gap of weeks',
  'sleep under a real-time scope',
  'sleep in a hidden page',
  'a restore after time away',
  'dozens of timers in a scope',
  'hundreds of timers in a scope',
];

function* describeEvents(log: Entry[]) {
  let hidden = false;
  let calls = 0;
  let hasRealTime = false;
  for (const [event, name, first, second, ...rest] of log) {
    const kind = kindOf(name);
    calls = event === 'call' ? calls + 1 : 0;
    if (calls === 1000) yield 'a full burst';
    if (event === 'hide') hidden = first as boolean;
    if (event === 'step' && Number(first) > 1.2e9) yield 'a gap of weeks';
    if (event === 'make' && kind === 'scope') hasRealTime ||= (second as { realTime: boolean }).realTime;
    if (event === 'shiftWall' && hasRealTime && Number(first) > 1000) yield 'sleep under a real-time scope';
    if (event === 'shiftWall' && hidden && Number(first) > 1000) yield 'sleep in a hidden page';
    if (event === 'restore' && Number(rest[0]) > 0) yield 'a restore after time away';
    if (event === 'state' && kind === 'scope' && Number(first) >= 36) yield 'dozens of timers in a scope';
    if (event === 'state' && kind === 'scope' && Number(first) >= 200) yield 'hundreds of timers in a scope';
    if (event === 'call' && hidden) yield 'a call while hidden';
    if (event === 'call' && Number(rest[2]) > 1) yield 'a call for many periods';

    if (event === 'call') yield `${kind} calls ${kindOf(first)}`;
    else if (event === 'error') yield `${kind} throws`;
    else if (typeof first === 'boolean' && event === 'state') yield `${kind} is ${first}`;
    else yield first === 'inside' || first === 'outside' ? `${kind}.${event} ${first}` : event;
  }
}

test('random programs, which reach every kind of event, do the same on the library and on the model', async () => {
  const missing = new Set(WANTED);
  const onLog = (log: Entry[]) => {
    for (const event of describeEvents(log)) missing.delete(event);
  };
  await checkPrograms({ count: 6000, seed: 1, onLog });
  expect([...missing]).toEqual([]);
}, 300_000);

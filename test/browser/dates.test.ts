import { createManualClock, createScheduler } from 'tickloom/core';
import { expect, test } from 'vitest';
import { PRINTED_DATES, PRINTED_MOMENT } from '../support/printed-values.ts';

function remainingUntil(until: string) {
  const scheduler = createScheduler({ clock: createManualClock({ wallTime: PRINTED_MOMENT - 1000 }) });
  return scheduler.timeout(() => {}, { until }).remaining;
}

test.each(PRINTED_DATES)('this engine reads what %s prints', (_, text) => expect(remainingUntil(text)).toBe(1000));

test.each(['Tue, 30 Feb 2027 00:00:00 GMT', '04 Foo 2027 18:30:00 GMT', 'Mar 04 18:30:00 UTC'])(
  'and refuses %j',
  (text) => expect(() => remainingUntil(text)).toThrow('must be a valid Date'),
);

export type { Clock } from '../core/clock/clock.js';
export type { ManualClockOptions } from '../core/clock/manual-clock.js';
export type { DateInput } from '../core/values/date.js';
export type { Duration } from '../core/values/duration.js';
export { createTestClock, type TestClock } from './test-clock.js';

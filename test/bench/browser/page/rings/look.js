/** The peers are dressed as tickloom's ring is by default, so that all paint the same picture. */
export const SIZE = 48;
export const STROKE = SIZE * 0.09;
export const ACCENT = '#4f46e5';
export const TRACK = '#00000029';

/** @type {(seconds: number) => string} */
export const label = (seconds) => `0:${String(Math.ceil(seconds)).padStart(2, '0')}`;

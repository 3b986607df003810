/** Generous, since a test machine may be busy. No check depends on how long anything takes. */
export const PATIENCE = { timeout: 30_000 };

/** A running browser with one tab. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  keyboard: { down(key: string): Promise<unknown>; up(key: string): Promise<unknown> };
  close(): Promise<void>;
}

/** Finds a browser's programs, or throws and says how to get them. The function that it gives starts the browser. */
export type Engine = () => () => Promise<Driver>;

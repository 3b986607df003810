const keys = /* @__PURE__ */ new WeakMap<object, number>();
let lastKey = 0;

/** A React key that stands for an object's identity. It is 0 for all else. */
export function keyOf(source: unknown): number {
  if (typeof source !== 'object' || !source) return 0;
  if (!keys.has(source)) keys.set(source, ++lastKey);
  return keys.get(source)!;
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return Array.isArray(value) || (!!value && Object.getPrototypeOf(value) === Object.prototype);
}

/** Like `Object.is`, but it looks so many levels into arrays and plain objects, which a render may make anew. */
export function isAlike(one: unknown, other: unknown, levels = 1): boolean {
  if (levels === 0 || !isPlain(one) || !isPlain(other) || one === other) return Object.is(one, other);
  const keys = Object.keys(one);
  return (
    one.length === other.length &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => key in other && isAlike(one[key], other[key], levels - 1))
  );
}

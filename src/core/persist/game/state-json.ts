/** Marks an object that stands for a value which JSON cannot hold. */
const TYPE = 'tickloom:type';

/** A replacer for `JSON.stringify`. Without it a `Map` or `Set` would be stored empty, and `Infinity` as `null`. */
export function keepType(_key: string, value: unknown): unknown {
  if (value instanceof Map) return { [TYPE]: 'Map', value: [...value] };
  if (value instanceof Set) return { [TYPE]: 'Set', value: [...value] };
  if (typeof value === 'bigint') return { [TYPE]: 'BigInt', value: String(value) };
  if (typeof value === 'number' && !Number.isFinite(value)) return { [TYPE]: 'Number', value: String(value) };
  return value;
}

function reviveType(_key: string, stored: Record<string, unknown> | null): unknown {
  switch (stored?.[TYPE]) {
    case 'Map':
      return new Map(stored!.value as [unknown, unknown][]);
    case 'Set':
      return new Set(stored!.value as unknown[]);
    case 'BigInt':
      return BigInt(stored!.value as string);
    case 'Number':
      return Number(stored!.value);
    default:
      return stored;
  }
}

/** Gives back the state that was stored through `keepType`. */
export function reviveState(stored: unknown): unknown {
  return stored === undefined ? undefined : JSON.parse(JSON.stringify(stored), reviveType);
}

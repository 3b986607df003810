import { type PageListener, watchPageLife } from '../page.js';
import type { StorageChoice } from '../storage-slot.js';
import { KeyRecord, type Member } from './key-record.js';

/** The records in use, by key. A key has several if it is used in several storages. */
const records = /* @__PURE__ */ new Map<string, Set<KeyRecord>>();
let stopListening: (() => void) | undefined;

function forEachRecord(action: (record: KeyRecord) => void): void {
  for (const sameKey of [...records.values()]) sameKey.forEach(action);
}

/** One set of listeners serves all keys, since a browser takes linear time to add or remove each. */
const PAGE_LISTENER: PageListener = {
  onStored(key) {
    if (key == null) forEachRecord((record) => record.pull());
    else records.get(key)?.forEach((record) => record.pull());
  },
  onLeave: (active) =>
    forEachRecord((record) => {
      record.saveProgress();
      record.setPageActive(active && record.pageIsActive);
    }),
  // Not every browser keeps storage events for a page that is not active.
  onReturn: () =>
    forEachRecord((record) => {
      record.pull();
      record.setPageActive(true);
    }),
};

function dropIfUnused(record: KeyRecord): void {
  const sameKey = records.get(record.key);
  if (record.inUse || !sameKey?.delete(record)) return;
  if (sameKey.size === 0) records.delete(record.key);
  if (records.size > 0) return;
  stopListening?.();
  stopListening = undefined;
}

function onWritten(written: KeyRecord): void {
  // Two storage objects, such as inline ones, may stand for the same place.
  for (const record of records.get(written.key) ?? []) if (record !== written) record.pull();
  dropIfUnused(written);
}

/** Gives this tab's record of a key. Add a member to it, and `leave` it in the end. */
export function recordOf(storage: StorageChoice, key: string): KeyRecord {
  const sameKey = records.get(key) ?? new Set();
  const record = [...sameKey].find((each) => each.storage === storage) ?? new KeyRecord(storage, key, onWritten);
  records.set(key, sameKey.add(record));
  stopListening ??= watchPageLife(PAGE_LISTENER);
  return record;
}

export function leave(record: KeyRecord, member: Member): void {
  record.members.delete(member);
  record.review();
  dropIfUnused(record);
}

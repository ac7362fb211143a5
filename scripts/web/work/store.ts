// The reader's work, kept in the browser. CONTRIBUTING.md states the format.
//
// Each example, listing and exercise has a key of its own, so two tabs that work on
// different ones cannot overwrite each other.
import { type Entry, isEmpty, isEntry, now, tidy } from "./entry.ts";

// A tab that runs an older release leaves a record of a newer version alone.
export const VERSION = 2;
export const READABLE = [1, VERSION];
const PREFIX = "lecture.work.";

/** Work that the browser would not store. It lasts as long as the page does. */
const unsaved = new Map<string, Entry>();

/** Throws if storage is blocked, or holds something that this release cannot read. */
function stored(id: string): Entry {
  const text = localStorage.getItem(PREFIX + id);
  if (text === null) return {};
  const { version, ...entry } = JSON.parse(text);
  if (READABLE.includes(version) && isEntry(entry)) return tidy(entry);
  throw new Error("unknown format");
}

/** A key of the storage, and its text, if it has any. */
export type Stored = [key: string, text: string | null];

export function put([key, text]: Stored): void {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

function recordOf(id: string, entry: Entry): Stored {
  stored(id); // never write over what cannot be read
  const record = { version: VERSION, ...entry };
  return [PREFIX + id, isEmpty(entry) ? null : JSON.stringify(record)];
}

export function read(id: string): Entry {
  try {
    return unsaved.get(id) ?? stored(id);
  } catch {
    return {};
  }
}

/** When storage is full, nothing is dropped to make room: the reader is told. */
export function write(id: string, entry: Entry): void {
  try {
    put(recordOf(id, entry));
    unsaved.delete(id);
  } catch {
    unsaved.set(id, entry);
  }
  globalThis.onbeforeunload = unsaved.size ? (e) => e.preventDefault() : null;
}

/** Note what the reader has typed, or that an answer has passed. */
export function update(id: string, change: Omit<Entry, "history">): void {
  const { passed } = change;
  const passes = passed === undefined ? [] : [now(passed, "passed")];
  write(id, tidy({ ...read(id), ...change }, ...passes));
}

export function isSaved(id: string): boolean {
  return !unsaved.has(id);
}

export function canSave(): boolean {
  try {
    localStorage.setItem("lecture.probe", "x".repeat(100));
    localStorage.removeItem("lecture.probe");
    return true;
  } catch {
    return false;
  }
}

/** The rest of each key that starts with the prefix, in order. */
export function keysFrom(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) =>
      key.startsWith(prefix)
    );
    return keys.map((key) => key.slice(prefix.length)).sort();
  } catch {
    return []; // blocked, so there is nothing
  }
}

export function everything(): Map<string, Entry> {
  const entries = keysFrom(PREFIX).map((id) => [id, read(id)] as const);
  return new Map(entries.filter(([, entry]) => !isEmpty(entry)));
}

/** Store all of the entries and the others, or none. Return whether they are stored. */
export function storeAll(
  entries: Map<string, Entry>,
  others: Iterable<Stored> = [],
): boolean {
  const before: Stored[] = [];
  try {
    const own = [...entries].map(([id, entry]) => recordOf(id, entry));
    for (const [key, text] of [...own, ...others]) {
      const old = localStorage.getItem(key);
      put([key, text]);
      before.push([key, old]);
    }
    return true;
  } catch {
    before.reverse().forEach(put);
    return false;
  }
}

/** Listen for work done in another tab, or while this page was in the history. */
export function onChange(listener: () => void): void {
  addEventListener("storage", listener);
  addEventListener("pageshow", (event) => event.persisted && listener());
}

// How each problem went, kept in the browser. CONTRIBUTING.md states the format.
import { hasOnly, isTime } from "../work/entry.ts";
import { keysFrom, put, type Stored } from "../work/store.ts";

export const VERSION = 1;
const PREFIX = "lecture.practice.";

export interface Result {
  seed: number;
  right: boolean;
  when: string; // in ISO 8601
}

/** Each kind's results, oldest first, with no seed twice. */
export type Results = Map<string, Result[]>;

/** Results that the browser would not store. They last as long as the page does. */
const unsaved: Results = new Map();

function isResult(value: unknown): boolean {
  const fields = {
    seed: Number.isSafeInteger,
    right: (right: unknown) => typeof right === "boolean",
    when: isTime,
  };
  return hasOnly(value, fields) &&
    Object.keys(fields).every((key) => key in (value as object));
}

export function areResults(value: unknown): value is Result[] {
  return Array.isArray(value) && value.every(isResult);
}

/** Throws if storage is blocked, or holds something that this release cannot read. */
function stored(kind: string): Result[] {
  const text = localStorage.getItem(PREFIX + kind);
  if (text === null) return [];
  const record = JSON.parse(text);
  const sound = hasOnly(record, { version: () => true, results: areResults });
  if (sound && record.version === VERSION) return [...record.results];
  throw new Error("unknown format");
}

function recordOf(kind: string, results: Result[]): Stored {
  stored(kind); // never write over what cannot be read
  return [PREFIX + kind, JSON.stringify({ version: VERSION, results })];
}

/** For `storeAll`, which gives up if one of them throws. */
export function* records(all: Results): Generator<Stored> {
  for (const [kind, results] of all) yield recordOf(kind, results);
}

/** Both lists in the order of time. A problem that is in both counts as it first went. */
export function merged(here: Result[], other: Result[]): Result[] {
  const first = new Map<number, Result>();
  const byTime = (a: Result, b: Result) =>
    Date.parse(a.when) - Date.parse(b.when);
  for (const result of [...here, ...other].sort(byTime)) {
    if (!first.has(result.seed)) first.set(result.seed, result);
  }
  return [...first.values()];
}

export function read(kind: string): Result[] {
  const waiting = unsaved.get(kind) ?? [];
  try {
    return merged(stored(kind), waiting);
  } catch {
    return waiting;
  }
}

export function resultOf(kind: string, seed: number): Result | undefined {
  return read(kind).find((result) => result.seed === seed);
}

/** Note how a problem went, unless it has been counted before. */
export function note(kind: string, seed: number, right: boolean): void {
  if (resultOf(kind, seed)) return;
  const earlier = read(kind);
  // After the last, even if that came from a device whose clock runs fast.
  const last = earlier.length ? Date.parse(earlier.at(-1)!.when) : 0;
  const when = new Date(Math.max(Date.now(), last + 1)).toISOString();
  const results = [...earlier, { seed, right, when }];
  try {
    put(recordOf(kind, results));
    unsaved.delete(kind);
  } catch {
    unsaved.set(kind, results);
  }
}

export function isSaved(kind: string): boolean {
  return !unsaved.has(kind);
}

/** Kinds that this edition lacks are among them. */
export function everything(): Results {
  const all = keysFrom(PREFIX).map((kind) => [kind, read(kind)] as const);
  return new Map(all.filter(([, results]) => results.length));
}

/** The kinds that a file's results would change, as they would become. */
export function changes(file: Results): Results {
  const changed: Results = new Map();
  for (const [kind, results] of file) {
    const here = read(kind), both = merged(here, results);
    if (JSON.stringify(both) !== JSON.stringify(here)) changed.set(kind, both);
  }
  return changed;
}

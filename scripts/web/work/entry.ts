// What is kept for one box, and the ways in which it changes. Only `without` loses code.

/** Why a version was kept: it passed, something replaced it, or it came in a file. */
const REASONS = ["passed", "reset", "restore", "import", "file"] as const;
export type Reason = typeof REASONS[number];

export interface Version {
  code: string;
  why: Reason;
  when?: string; // in ISO 8601
}

export interface Entry {
  code?: string; // what is in the editor, if it is not the book's
  passed?: string; // the passed answer that later steps build on
  history?: Version[]; // oldest first, with every passed answer and no code twice
}

type Check = (value: unknown) => boolean;
const isText = (value: unknown) => typeof value === "string";
export const isTime = (when: unknown) =>
  isText(when) && !isNaN(Date.parse(when));

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether an object has no fields but these. One that we dropped would be lost. */
export function hasOnly(
  value: unknown,
  fields: Record<string, Check>,
): boolean {
  return isObject(value) &&
    Object.entries(value).every(([key, part]) =>
      Object.hasOwn(fields, key) && fields[key](part)
    );
}

function isVersion(value: unknown): boolean {
  return hasOnly(value, {
    code: isText,
    why: (why) => REASONS.includes(why as Reason),
    when: isTime,
  }) && ["code", "why"].every((key) => key in (value as object));
}

export function isEntry(value: unknown): value is Entry {
  return hasOnly(value, {
    code: isText,
    passed: isText,
    history: (history) => Array.isArray(history) && history.every(isVersion),
  });
}

export function isEmpty(entry: Entry): boolean {
  return Object.keys(entry).length === 0;
}

export function now(code: string, why: Reason): Version {
  return { code, why, when: new Date().toISOString() };
}

/** The first version of each code, unless a later one says that it passed. */
function distinct(versions: Version[]): Version[] {
  const byCode = new Map<string, Version>();
  for (const version of versions) {
    const first = byCode.get(version.code);
    if (!first || (version.why === "passed" && first.why !== "passed")) {
      byCode.set(version.code, version);
    }
  }
  return [...byCode.values()];
}

/** The entry with more versions, as `Entry` describes it. This also migrates format 1. */
export function tidy(entry: Entry, ...more: Version[]): Entry {
  const { code, passed } = entry;
  const versions = [...entry.history ?? [], ...more];
  if (passed !== undefined) versions.push({ code: passed, why: "passed" });
  const history = distinct(versions);
  const passes = history.filter(({ why }) => why === "passed");
  // A passed answer that is back in the editor is the one that counts.
  const counts = passes.find((pass) => pass.code === code)?.code ?? passed;
  return {
    ...code !== undefined && { code },
    ...counts !== undefined && { passed: counts },
    ...history.length > 0 && { history },
  };
}

/** The entry with other code in the editor, or with none for the book's. */
export function replaced(
  entry: Entry,
  code: string | undefined,
  why: Reason,
): Entry {
  const old = entry.code === code ? undefined : entry.code;
  return tidy({ ...entry, code }, ...old === undefined ? [] : [now(old, why)]);
}

export function without(entry: Entry, code: string): Entry {
  const history = entry.history?.filter((version) => version.code !== code);
  return tidy({ ...entry, history });
}

function holds(entry: Entry, code: string): boolean {
  return entry.code === code ||
    (entry.history ?? []).some((version) => version.code === code);
}

/** Whether the file's code is further on than this browser's, as far as can be told. */
function isAhead(file: Entry, here: Entry): boolean {
  if (file.code === undefined) return false;
  if (here.code === undefined) return true;
  if (holds(here, file.code)) return false; // the reader has moved on from it
  return holds(file, here.code) ||
    (file.code === file.passed && here.code !== here.passed);
}

/** Both sides' code: one in the editor, and all the rest in the history. */
export function merged(here: Entry, file: Entry): Entry {
  const versions = file.history ?? [];
  if (isAhead(file, here)) {
    const both = tidy(replaced(here, file.code, "import"), ...versions);
    return tidy({ ...both, passed: file.passed ?? here.passed });
  }
  const isNew = file.code !== undefined && file.code !== here.code;
  return tidy(
    { ...here, passed: here.passed ?? file.passed },
    ...versions,
    ...isNew ? [now(file.code!, "file")] : [],
  );
}

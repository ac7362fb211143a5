// The reader's work as a file.
import { t } from "../page.ts";
import * as results from "../practice/results.ts";
import { type Entry, isEntry, isObject, merged, tidy } from "./entry.ts";
import { everything, read, READABLE, VERSION } from "./store.ts";

const FORMAT = "lecture-work";
const NAME_KEY = "lecture.name";
const MOST_BYTES = 20_000_000; // several times what a browser will store

export type Work = Map<string, Entry>;

export interface Contents {
  work: Work;
  practice: results.Results;
}

/** The name that the reader last gave for their exports, if storage is allowed. */
export function rememberedName(): string {
  try {
    return localStorage.getItem(NAME_KEY) ?? "";
  } catch {
    return "";
  }
}

export function rememberName(name: string): void {
  try {
    if (name) localStorage.setItem(NAME_KEY, name);
    else localStorage.removeItem(NAME_KEY);
  } catch { /* it still goes into this page's exports */ }
}

/** With a name, for a teacher's `lecture mark`. An import passes it over. */
export function exported(name = ""): File {
  const work = Object.fromEntries(everything());
  const practised = results.everything();
  const practice = practised.size
    ? { version: results.VERSION, results: Object.fromEntries(practised) }
    : undefined;
  const text = JSON.stringify(
    {
      format: FORMAT,
      version: VERSION,
      name: name.trim() || undefined,
      work,
      practice,
    },
    null,
    2,
  );
  return new File([text], `${FORMAT}.json`, { type: "application/json" });
}

function refuse(english: string, korean: string): never {
  throw new Error(t(english, korean));
}

/** The results under a file's key `practice`, which has a version of its own. */
function practiceIn(found: unknown): results.Results {
  if (found === undefined) return new Map();
  const { version, results: byKind } = Object(found);
  if (typeof version === "number" && version > results.VERSION) {
    refuse(
      "The file's practice results are from a newer edition. If the book has been updated, reload the page.",
      "파일의 계산 연습 결과는 더 새로운 판에서 만든 것입니다. 책이 갱신되었다면 페이지를 새로 고치세요.",
    );
  }
  if (
    version !== results.VERSION || !isObject(byKind) ||
    !Object.values(byKind).every(results.areResults)
  ) {
    refuse(
      "The file's practice results are damaged.",
      "파일의 계산 연습 결과가 손상되었습니다.",
    );
  }
  return new Map(Object.entries(byKind)) as results.Results;
}

/**
 * The work in a file. Throws an error, for the reader, if any of it is unsound.
 * Keys that we do not know are passed over, so that one can be added in the same version.
 */
export async function parse(file: File): Promise<Contents> {
  if (file.size > MOST_BYTES) {
    refuse("The file is larger than 20 MB.", "파일이 20MB보다 큽니다.");
  }
  let found;
  try {
    // Not `file.text()`, which would turn the Korean of another encoding into U+FFFD.
    const utf8 = new TextDecoder("utf-8", { fatal: true });
    found = JSON.parse(utf8.decode(await file.arrayBuffer()));
  } catch {
    refuse(
      "The file is not JSON in UTF-8, or it is cut short.",
      "UTF-8로 된 JSON 파일이 아니거나 중간에 잘린 파일입니다.",
    );
  }
  if (found?.format !== FORMAT || !isObject(found.work)) {
    refuse(
      "The file was not exported from this book.",
      "이 책에서 내보낸 파일이 아닙니다.",
    );
  }
  const { version } = found;
  if (typeof version !== "number") {
    refuse(
      "The file's format version is not a number.",
      "파일의 형식 버전이 숫자가 아닙니다.",
    );
  }
  if (!READABLE.includes(version)) {
    refuse(
      `The file has format version ${version}, and this page reads versions up to ${VERSION}. If the book has been updated, reload the page.`,
      `파일의 형식 버전은 ${version}인데, 이 페이지는 버전 ${VERSION}까지 읽습니다. 책이 갱신되었다면 페이지를 새로 고치세요.`,
    );
  }
  const work: Work = new Map();
  for (const [id, entry] of Object.entries(found.work)) {
    if (!isEntry(entry)) {
      refuse(`The entry “${id}” is damaged.`, `“${id}” 항목이 손상되었습니다.`);
    }
    work.set(id, tidy(entry));
  }
  return { work, practice: practiceIn(found.practice) };
}

/** The entries that a file's work would change, as they would become. */
export function changes(work: Work): Work {
  const changed: Work = new Map();
  for (const [id, entry] of work) {
    const here = read(id);
    const both = merged(here, entry);
    if (JSON.stringify(both) !== JSON.stringify(here)) changed.set(id, both);
  }
  return changed;
}

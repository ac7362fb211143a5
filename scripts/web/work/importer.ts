// Import: choose a file, see what it would change, and then merge it or cancel.
import { button, make, t } from "../page.ts";
import { allKinds } from "../practice/kinds.ts";
import * as results from "../practice/results.ts";
import type { Entry } from "./entry.ts";
import * as store from "./store.ts";
import { boxTitle } from "./titles.ts";
import { changes, type Contents, parse, type Work } from "./transfer.ts";

export const CANNOT_SAVE = t(
  "This browser cannot save your work: its storage is full or blocked.",
  "브라우저의 저장 공간이 가득 찼거나 차단되어 작업을 저장할 수 없습니다.",
);
const UNCHANGED = t("Nothing was changed.", "아무것도 바꾸지 않았습니다.");
const NOTHING_NEW = t(
  "The file holds nothing that is not here already.",
  "파일에 새로 가져올 내용이 없습니다.",
);
const EFFECTS = {
  added: t(
    "The file's code will be added:",
    "파일의 코드를 추가합니다:",
  ),
  replaced: t(
    "The file's code will go in the editor, and this browser's in the history:",
    "파일의 코드를 편집기에 넣고, 이 브라우저의 코드는 기록에 남깁니다:",
  ),
  kept: t(
    "The editor will stay as it is, and the file's code will go in the history:",
    "편집기는 그대로 두고, 파일의 코드는 기록에 넣습니다:",
  ),
};

function effect(before: Entry, after: Entry): string {
  if (before.code === after.code) return EFFECTS.kept;
  return before.code === undefined ? EFFECTS.added : EFFECTS.replaced;
}

function previewPractice(changed: results.Results): HTMLElement[] {
  const words = t(
    "The file's practice results will join this browser's:",
    "파일의 계산 연습 결과를 이 브라우저의 결과와 합칩니다:",
  );
  const titles = new Map(allKinds().map(({ id, title }) => [id, title]));
  const items = [...changed.keys()].map((id) =>
    make("li", {}, titles.get(id) ?? id)
  );
  return items.length
    ? [make("span", {}, words, make("ul", {}, ...items))]
    : [];
}

export class Importer {
  readonly picker = make("input", {
    type: "file",
    accept: ".json",
    hidden: true,
  });
  readonly button = button(t("Import", "가져오기"), () => this.picker.click());
  readonly output = make("output");

  /** `links` lead to every box of the book. */
  constructor(readonly links: HTMLElement[], readonly imported: () => void) {
    this.picker.onchange = () => {
      const [file] = this.picker.files!;
      this.picker.value = ""; // so that the same file can be chosen again
      if (!file) return;
      parse(file).then(
        (contents) => this.#offer(contents),
        (why) => this.say("error", `${why.message} ${UNCHANGED}`),
      );
    };
  }

  say(className: string, text: string): void {
    this.output.replaceChildren(make("span", { className }, text));
  }

  #offer(file: Contents): void {
    const changed = changes(file.work),
      practised = results.changes(file.practice);
    if (!changed.size && !practised.size) {
      return this.say("note", `${NOTHING_NEW} ${UNCHANGED}`);
    }
    // The buttons come first, so that only words take their place once one is pressed.
    const merge = button(t("Merge", "합치기"), () => this.#merge(file), "run");
    const cancel = button(t("Cancel", "취소"), () => {
      this.say("note", UNCHANGED);
      this.button.focus();
    });
    this.output.replaceChildren(
      make("span", { className: "tools" }, merge, cancel),
      ...this.#preview(changed),
      ...previewPractice(practised),
    );
    merge.focus();
  }

  #preview(changed: Work): HTMLElement[] {
    return Object.values(EFFECTS).flatMap((words) => {
      const items = [...changed]
        .filter(([id, entry]) => effect(store.read(id), entry) === words)
        .map(([id, entry]) => make("li", {}, ...this.#describe(id, entry)));
      if (!items.length) return [];
      return make("span", {}, words, make("ul", {}, ...items));
    });
  }

  /** A box's title, its page, and whether the file brings its first pass. */
  #describe(id: string, { passed }: Entry): (string | Node)[] {
    const link = this.links.find(({ dataset }) => dataset.work === id);
    const page = link?.closest("#work > ul > li")?.firstChild?.textContent;
    const notes = [page?.trim() ?? t("not in this edition", "이 판에는 없음")];
    if (passed !== undefined && store.read(id).passed === undefined) {
      notes.push(t("will count as passed", "통과로 표시됨"));
    }
    const note = make("small", {}, notes.join(" · "));
    return [boxTitle(id, link?.textContent), " ", note];
  }

  #merge(file: Contents): void {
    // Afresh, since another tab may have worked since.
    const changed = changes(file.work),
      practised = results.changes(file.practice);
    this.button.focus();
    if (!store.storeAll(changed, results.records(practised))) {
      return this.say("error", `${CANNOT_SAVE} ${UNCHANGED}`);
    }
    const size = changed.size + practised.size;
    const english = `Imported ${size} ${size === 1 ? "item" : "items"}.`;
    this.say("passed", t(english, `${size}개 항목을 가져왔습니다.`));
    this.imported();
  }
}

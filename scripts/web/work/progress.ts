// The progress page: what is passed and edited, and export and import.
import { coreSwitch, isCoreOnly, onSwitch } from "../core/switch.ts";
import { button, download, make, t } from "../page.ts";
import { Chooser, tally as kindsSecure } from "../practice/chooser.ts";
import * as results from "../practice/results.ts";
import type { Entry } from "./entry.ts";
import { showVersion } from "./history.ts";
import { CANNOT_SAVE, Importer } from "./importer.ts";
import { askToKeep, risk } from "./safeguard.ts";
import * as store from "./store.ts";
import { boxTitle } from "./titles.ts";
import { exported, rememberedName, rememberName } from "./transfer.ts";

/** A class for the list's style, and a word for the reader. */
function standing({ passed, code, history }: Entry): [string, string] {
  if (passed !== undefined) return ["passed", t("passed", "통과")];
  if (code !== undefined) return ["edited", t("edited", "편집함")];
  return history ? ["edited", t("has a history", "기록 있음")] : ["", ""];
}

function markLink(link: HTMLElement, entry: Entry = {}): void {
  const item = link.parentElement!;
  const [className, word] = standing(entry);
  item.className = className;
  item.querySelector("small")?.remove();
  if (word) item.append(make("small", {}, word));
}

/** Work whose place is not in these pages, where it can still be read and copied. */
function leftBehind(work: [string, Entry][]): HTMLElement[] {
  if (!work.length) return [];
  const why = t(
    "These are not in this edition of the book. Your code is kept here, and in your export.",
    "이 판에는 없는 항목입니다. 작성한 코드는 여기에 남아 있고, 내보내는 파일에도 담깁니다.",
  );
  const boxes = work.map(([id, { code, history = [] }]) => {
    const versions = history.toReversed().map((one) => showVersion(one));
    if (code !== undefined && !history.some((one) => one.code === code)) {
      versions.unshift(showVersion({ code }));
    }
    return make("details", {}, make("summary", {}, boxTitle(id)), ...versions);
  });
  return [make("p", {}, why), ...boxes];
}

function nameField(): HTMLInputElement {
  const field = make("input", {
    type: "text",
    maxLength: 100,
    autocomplete: "name",
    value: rememberedName(),
    oninput: () => rememberName(field.value),
  });
  return field;
}

export function showProgress(
  list: HTMLElement,
  kinds: HTMLElement | null,
): void {
  const chooser = kinds && new Chooser(kinds);
  const secure = make("a", { href: "#practice", hidden: !kinds });
  const links = [...list.querySelectorAll<HTMLElement>("[data-work]")];
  const ids = new Set(links.map((link) => link.dataset.work!));
  const meter = make("progress", {
    ariaLabel: t("Exercises passed", "통과한 연습 문제"),
  });
  const count = make("strong");
  const strays = make("div", { className: "strays" });
  const warning = make("p", { className: "warning-line" });
  const importer = new Importer(links, () => {
    refresh();
    askToKeep().then(warn);
  });

  async function warn(): Promise<void> {
    const kept = store.everything().size + results.everything().size;
    warning.textContent = kept ? await risk() : "";
  }

  function refresh(): void {
    const work = store.everything();
    for (const link of links) markLink(link, work.get(link.dataset.work!));
    const listed = links
      .filter((link) => !(isCoreOnly() && link.matches(".extra")))
      .map((link) => link.dataset.work!)
      .filter((id) => id.startsWith("exercise-"));
    const exercises = [...new Set(listed)]; // a lecturer's page may repeat one
    const which = isCoreOnly() ? t("core ", "핵심 과정의 ") : "";
    meter.max = exercises.length;
    meter.value =
      exercises.filter((id) => work.get(id)?.passed !== undefined).length;
    count.textContent = t(
      `${meter.value} of ${meter.max} ${which}exercises passed`,
      `${which}연습 문제 ${meter.max}개 중 ${meter.value}개 통과`,
    );
    chooser?.refresh();
    secure.textContent = kindsSecure();
    strays.replaceChildren(
      ...leftBehind([...work].filter(([id]) => !ids.has(id))),
    );
    warn();
  }

  const name = nameField();
  const asks = t(
    "Name in the export (optional)",
    "내보낼 파일에 적을 이름(선택)",
  );
  const signature = make("label", { className: "signature" }, asks, name);
  const tools = make(
    "span",
    { className: "tools" },
    button(t("Export", "내보내기"), () => download(exported(name.value))),
    importer.button,
    importer.picker,
  );
  const tally = make("p", { className: "tally" }, count, meter);
  list.prepend(
    tally,
    make("p", {}, secure),
    coreSwitch(),
    signature,
    tools,
    importer.output,
    warning,
  );
  list.append(strays);
  if (!store.canSave()) importer.say("error", CANNOT_SAVE);
  store.onChange(refresh);
  onSwitch(refresh);
  refresh();
}

// The form that makes a paper and its key, as `lecture worksheet` does.
import { language, make, t } from "../page.ts";
import { ask, say } from "./asking.ts";
import { type Chapter, chapters } from "./kinds.ts";
import { SEEDS } from "./links.ts";

type Papers = Record<"paper" | "key", string>;

const MOST_VERSIONS = 26; // one for each letter
const FILES = { paper: "quiz.html", key: "quiz-key.html" };
const NO_KIND = t("Choose at least one kind.", "유형을 하나 이상 고르세요.");

function checkbox(words: string, value = ""): HTMLLabelElement {
  return make("label", {}, make("input", { type: "checkbox", value }), words);
}

/** A chapter's kinds, under a box that ticks them all. */
function group({ title, kinds }: Chapter): HTMLElement {
  const heading = checkbox(title);
  const labels = kinds.map((kind) => checkbox(kind.title, kind.id));
  const [all, ...each] = [heading, ...labels].map((one) =>
    one.querySelector("input")!
  );
  for (const box of each) box.name = "kind";
  const element = make("fieldset", {}, make("legend", {}, heading), ...labels);
  element.oninput = ({ target }) => {
    if (target === all) { for (const box of each) box.checked = all.checked; }
    all.checked = each.every((box) => box.checked);
    all.indeterminate = !all.checked && each.some((box) => box.checked);
  };
  return element;
}

function wholeNumber(value: number, min: number, max: number) {
  const limits = { min: `${min}`, max: `${max}`, required: true };
  return make("input", { type: "number", value: `${value}`, ...limits });
}

export class Worksheets {
  #form = make("form", { tabIndex: -1 });
  #language = make(
    "select",
    {},
    make("option", { value: "ko", lang: "ko" }, "한국어"),
    make("option", { value: "en", lang: "en" }, "English"),
  );
  // Not always the same, or any student could print the key to the usual paper.
  #seed = wholeNumber(Math.floor(Math.random() * SEEDS), 0, SEEDS - 1);
  #versions = wholeNumber(1, 1, MOST_VERSIONS);
  #command = make("code");
  #output = make("output");
  #addresses: string[] = [];

  constructor(box: HTMLElement) {
    this.#language.value = language;
    const submit = t("Make the worksheet", "문제지 만들기");
    this.#form.append(
      make("div", { className: "by-chapter" }, ...chapters().map(group)),
      make(
        "p",
        { className: "tools" },
        make("label", {}, t("Language", "언어"), this.#language),
        make("label", {}, t("Seed", "시드"), this.#seed),
        make("label", {}, t("Versions", "문제지 종류 수"), this.#versions),
        make("button", { className: "run" }, submit),
      ),
      this.#output,
      make("p", { className: "command" }, this.#command),
    );
    this.#form.oninput = () => this.#changed();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#make();
    };
    box.append(this.#form);
    this.#changed();
  }

  get #request() {
    return {
      seed: this.#seed.valueAsNumber,
      kinds: new FormData(this.#form).getAll("kind"),
      versions: this.#versions.valueAsNumber,
      language: this.#language.value,
    };
  }

  /** Papers that no longer match the form are withdrawn. */
  #changed(): void {
    const { seed, kinds, versions, language } = this.#request;
    const sound = this.#seed.validity.valid && this.#versions.validity.valid;
    this.#command.hidden = !(sound && kinds.length);
    const line = [
      `lecture worksheet --seed ${seed} --kinds ${kinds.join(" ")}`,
      `--versions ${versions} --language ${language} -o ${FILES.paper}`,
    ].join(" ");
    // A span for each word, so that no line ends at a hyphen.
    const words = line.split(" ").map((word) => make("span", {}, word));
    this.#command.replaceChildren(
      ...words.flatMap((word) => [" ", word]).slice(1),
    );
    this.#output.replaceChildren();
  }

  async #make(): Promise<void> {
    const request = this.#request, output = this.#output;
    if (!request.kinds.length) return say(output, "error", NO_KIND);
    say(output, "note", t("Making the worksheet…", "문제지를 만드는 중…"));
    const retry = () => this.#form.requestSubmit();
    const made = await ask<Papers>("worksheet", request, output, retry);
    if (!made || JSON.stringify(request) !== JSON.stringify(this.#request)) {
      return;
    }
    this.#addresses.splice(0).forEach((old) => URL.revokeObjectURL(old));
    output.replaceChildren(
      this.#offer(made, "paper", t("Open the paper", "문제지 열기")),
      this.#offer(made, "key", t("Open the key", "정답지 열기")),
    );
  }

  #offer(made: Papers, part: keyof Papers, open: string): HTMLElement {
    const file = new Blob([made[part]], { type: "text/html;charset=utf-8" });
    const href = URL.createObjectURL(file), download = FILES[part];
    this.#addresses.push(href);
    return make(
      "span",
      { className: "made" },
      make("a", { href, target: "_blank", className: "md-button" }, open),
      make("a", { href, download }, t(`Save ${download}`, `${download} 저장`)),
    );
  }
}

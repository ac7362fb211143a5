// One problem: its statement, Check, the slips and the working.
import { button, language, make, t } from "../page.ts";
import { askToKeep } from "../work/safeguard.ts";
import { ask, say } from "./asking.ts";
import { Blanks, counted, type Mark } from "./blanks.ts";
import { draftOf, keep } from "./drafts.ts";
import type { Kind } from "./kinds.ts";
import { linkTo } from "./links.ts";
import { isSaved, note, resultOf } from "./results.ts";
import { inWords, standing } from "./standing.ts";

// The HTML in these is the package's own, and never holds what the reader typed.
interface Shown {
  problem: string;
  working: string;
}

interface Marked {
  marks: Record<string, Mark>;
  says: string[];
  solved: boolean;
}

interface Page {
  next(): void;
  counted(): void;
}

const SHOW = t("Show the working", "풀이 보기");
const HIDE = t("Hide the working", "풀이 접기");
const RIGHT = t("✓ Right.", "✓ 맞았습니다.");
const NOT_COUNTED = t(
  "Only a first try, without the working, counts towards “secure”.",
  "숙달에는 풀이를 보지 않고 한 번에 맞힌 문제만 반영됩니다.",
);
const CANNOT_SAVE = t(
  "This browser cannot save your results: its storage is full or blocked, or holds those of a newer edition.",
  "브라우저의 저장 공간이 가득 찼거나, 차단되었거나, 더 새로운 판의 기록을 담고 있어 결과를 저장할 수 없습니다.",
);

export class Problem {
  readonly link: string;
  readonly element = make("form", { className: "practice", tabIndex: -1 });
  #standing = make("small");
  #statement = make("div");
  #output = make("output");
  #warning = make("p", { className: "warning-line", role: "alert" });
  #working = make("div", { className: "working", hidden: true });
  #reveal = button(SHOW, () => this.#toggleWorking());
  #next = button(t("Next problem", "다음 문제"), () => this.page.next());
  #check = make("button", { className: "run" }, t("Check", "채점"));

  constructor(readonly kind: Kind, readonly seed: number, readonly page: Page) {
    this.link = linkTo({ kinds: [kind.id], seed });
    this.element.ariaLabel = kind.title;
    this.#reveal.ariaExpanded = "false";
    const title = make("strong", {}, kind.title);
    this.element.append(
      make("p", { className: "practice-title" }, title, this.#standing),
      this.#statement,
      this.#output,
      this.#warning,
      this.#working,
    );
    this.refresh();
  }

  get #request(): object {
    return { kind: this.kind.id, seed: this.seed, language };
  }

  async pose(): Promise<void> {
    const retry = () => this.pose();
    const shown = await ask<Shown>("show", this.#request, this.#output, retry);
    if (!shown) return;
    this.#statement.innerHTML = shown.problem;
    this.#working.innerHTML = shown.working;
    const blanks = new Blanks(
      this.#statement,
      draftOf(this.link).answers ?? {},
    );
    this.element.oninput = () => keep(this.link, { answers: blanks.answers });
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.#mark(blanks);
    };
    const buttons = [this.#check, this.#reveal, this.#next];
    this.#statement.after(make("div", { className: "tools" }, ...buttons));
    this.element.append(this.#foot());
  }

  #foot(): HTMLElement {
    const copy = button(t("Copy link", "링크 복사"), () => {});
    // The theme copies the text of this attribute, and says that it has.
    copy.dataset.clipboardText = new URL(this.link, location.href).href;
    const words = t("Where this is taught", "본문에서 다시 보기");
    const taught = make("a", { href: this.kind.taught }, words);
    return make("p", { className: "tools practice-foot" }, taught, copy);
  }

  refresh(): void {
    this.#standing.className = standing(this.kind.id);
    this.#standing.textContent = inWords(this.kind.id);
    this.#warning.textContent = isSaved(this.kind.id) ? "" : CANNOT_SAVE;
  }

  /** The first of these to happen stands: a wrong entry, the working, or a solution. */
  #count(right: boolean): void {
    note(this.kind.id, this.seed, right);
    if (right) askToKeep();
    this.page.counted();
  }

  async #mark(blanks: Blanks): Promise<void> {
    const { answers } = blanks, request = { ...this.#request, answers };
    const retry = () => this.#mark(blanks);
    const marked = await ask<Marked>("mark", request, this.#output, retry);
    if (!marked) return;
    const marks = Object.values(marked.marks);
    const wrong = marks.includes("wrong");
    if (marked.solved || wrong) this.#count(marked.solved);
    blanks.show(marked.marks, answers);
    if (marked.solved) this.#praise();
    else say(this.#output, wrong ? "failed" : "note", counted(marks));
    this.#output.append(
      ...marked.says.map((innerHTML) =>
        make("span", { className: "posed", innerHTML })
      ),
    );
    this.#output.scrollIntoView({ block: "nearest" });
  }

  #praise(): void {
    say(this.#output, "passed", RIGHT);
    if (!resultOf(this.kind.id, this.seed)?.right) {
      this.#output.append(make("span", { className: "note" }, NOT_COUNTED));
    }
    this.#check.className = "";
    this.#next.className = "run";
    if (this.element.contains(document.activeElement)) this.#next.focus();
  }

  #toggleWorking(): void {
    const showing = this.#working.hidden;
    this.#working.hidden = !showing;
    this.#reveal.textContent = showing ? HIDE : SHOW;
    this.#reveal.ariaExpanded = String(showing);
    if (!showing) return;
    this.#count(false);
    this.#working.scrollIntoView({ block: "nearest" });
  }
}

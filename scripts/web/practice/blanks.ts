// The blanks of a problem: what is typed in them, and their marks.
import { t } from "../page.ts";

export type Answers = Record<string, string>;
export type Mark = "right" | "wrong" | "unread" | "empty";

const MARKS: Record<Mark, string> = {
  right: t("Right", "맞음"),
  wrong: t("Wrong", "틀림"),
  unread: t("Not readable", "읽을 수 없음"),
  empty: t("Empty", "비어 있음"),
};

const isEmpty = (blank: HTMLInputElement) => !blank.value.trim();

function setMark(blank: HTMLInputElement, mark?: Mark): void {
  if (mark) blank.dataset.mark = mark;
  else delete blank.dataset.mark;
  blank.title = mark ? MARKS[mark] : ""; // which a screen reader says after its name
  blank.ariaInvalid = String(mark === "wrong" || mark === "unread");
}

/** How many blanks have each mark, as in "2 right · 1 wrong". */
export function counted(marks: Mark[]): string {
  return Object.entries(MARKS).flatMap(([mark, word]) => {
    const count = marks.filter((one) => one === mark).length;
    return count
      ? t(`${count} ${word.toLowerCase()}`, `${word} ${count}칸`)
      : [];
  }).join(" · ");
}

export class Blanks {
  #all: HTMLInputElement[];

  constructor(problem: HTMLElement, typed: Answers) {
    this.#all = [...problem.querySelectorAll<HTMLInputElement>("input.blank")];
    // The names run in the order of the working, which on a graph is not the page's.
    this.#all.sort((a, b) =>
      a.name.localeCompare(b.name, "en", { numeric: true })
    );
    for (const blank of this.#all) {
      blank.value = typed[blank.name] ?? "";
      blank.inputMode = "text"; // a phone's number pad has no minus or slash
      blank.oninput = () => setMark(blank);
      blank.onkeydown = (event) => this.#moveOn(blank, event);
    }
  }

  get answers(): Answers {
    return Object.fromEntries(this.#all.map((one) => [one.name, one.value]));
  }

  /** Enter leads from a filled blank to the next empty one. Otherwise the form has it. */
  #moveOn(blank: HTMLInputElement, event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || isEmpty(blank)) return;
    const next = this.#all.slice(this.#all.indexOf(blank) + 1).find(isEmpty);
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  /** A blank that has changed since `marked` was sent stays unmarked. */
  show(marks: Record<string, Mark>, marked: Answers): void {
    for (const blank of this.#all) {
      if (blank.value === marked[blank.name]) setMark(blank, marks[blank.name]);
    }
  }
}

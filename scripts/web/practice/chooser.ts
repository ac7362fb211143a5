// The list of kinds, each with its standing, on the pages Practice and Progress.
import { make, t } from "../page.ts";
import { allKinds, type Chapter, chapters, idsOf, type Kind } from "./kinds.ts";
import { linkTo } from "./links.ts";
import { inWords, standing } from "./standing.ts";

export function tally(): string {
  const ids = idsOf(allKinds());
  const secure = ids.filter((id) => standing(id) === "secure").length;
  return t(
    `${secure} of ${ids.length} kinds of calculation secure`,
    `계산 유형 ${ids.length}개 중 ${secure}개 숙달`,
  );
}

export class Chooser {
  #page: string; // the address of Practice, which is "" on Practice itself
  #items = new Map<string, HTMLElement>();
  #weak = make("a", { className: "md-button" });

  constructor(box: HTMLElement) {
    this.#page = box.dataset.page!;
    const mixed = this.#link(t("Everything, mixed", "모두 섞어서"), allKinds());
    mixed.className = "md-button";
    const groups = chapters().map((chapter) => this.#group(chapter));
    box.append(
      make("p", { className: "mixes" }, mixed, this.#weak),
      make("div", { className: "by-chapter" }, ...groups),
    );
    this.refresh();
  }

  #address(kinds: string[]): string {
    return this.#page + linkTo({ kinds });
  }

  #link(words: string, kinds: Kind[]): HTMLAnchorElement {
    return make("a", { href: this.#address(idsOf(kinds)) }, words);
  }

  #group({ title, kinds }: Chapter): HTMLElement {
    const items = kinds.map((kind) => {
      const link = this.#link(kind.title, [kind]);
      const item = make("li", {}, link, " ", make("small"));
      this.#items.set(kind.id, item);
      return item;
    });
    const heading = make("p", {}, this.#link(title, kinds));
    return make("div", {}, heading, make("ul", {}, ...items));
  }

  refresh(): void {
    for (const [id, item] of this.#items) {
      item.className = standing(id);
      item.lastElementChild!.textContent = inWords(id);
    }
    const weak = [...this.#items.keys()].filter((id) =>
      standing(id) === "weak"
    );
    this.#weak.hidden = !weak.length;
    this.#weak.href = this.#address(weak);
    this.#weak.textContent = t(
      `My weak kinds (${weak.length})`,
      `취약 유형 다시 풀기(${weak.length}개)`,
    );
  }
}

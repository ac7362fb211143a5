// The Practice page. The address says which problem it shows, so Back and reload work.
import { make } from "../page.ts";
import { onChange } from "../work/store.ts";
import { say } from "./asking.ts";
import { Chooser } from "./chooser.ts";
import { draftOf, keep } from "./drafts.ts";
import { allKinds, idsOf } from "./kinds.ts";
import { isPracticeLink, linkTo, SEEDS, type Wish, wishIn } from "./links.ts";
import { Problem } from "./problem.ts";
import { pick } from "./standing.ts";

export class Practice {
  #kinds = allKinds();
  #desk = make("div", { className: "desk" });
  #complaint = make("output");
  #chooser: Chooser;
  #problem?: Problem;

  constructor(list: HTMLElement) {
    this.#chooser = new Chooser(list);
    list.before(this.#complaint, this.#desk);
    // After a visit to a heading, the address catches up with the problem.
    this.#desk.addEventListener("focusin", () => {
      const link = this.#problem?.link;
      if (link && link !== location.hash) history.replaceState(null, "", link);
    });
    onChange(() => this.#refresh());
    addEventListener("hashchange", () => this.#followAddress());
    this.#followAddress();
  }

  #refresh(): void {
    this.#chooser.refresh();
    this.#problem?.refresh();
  }

  #followAddress(): void {
    this.#complaint.replaceChildren();
    if (!location.hash) return this.#putAway();
    if (!isPracticeLink(location.hash)) return;
    let wish: Wish;
    try {
      wish = wishIn(location.hash, idsOf(this.#kinds));
    } catch (error) {
      this.#putAway();
      say(this.#complaint, "error", (error as Error).message);
      return this.#complaint.scrollIntoView({ block: "center" });
    }
    if (wish.seed === undefined) wish = this.#fresh(wish.kinds);
    history.replaceState(null, "", linkTo(wish));
    this.#show(wish);
  }

  #putAway(): void {
    this.#problem = undefined;
    this.#desk.replaceChildren();
  }

  #fresh(mix: string[]): Wish {
    const kind = pick(mix, this.#problem?.kind.id);
    const wish = { kinds: [kind], seed: Math.floor(Math.random() * SEEDS) };
    keep(linkTo(wish), { mix });
    return wish;
  }

  #show(wish: Wish): void {
    const link = linkTo(wish);
    if (link !== this.#problem?.link) {
      const kind = this.#kinds.find(({ id }) => id === wish.kinds[0])!;
      const mix = draftOf(link).mix ?? wish.kinds;
      this.#problem = new Problem(kind, wish.seed!, {
        next: () => location.hash = linkTo({ kinds: mix }),
        counted: () => this.#refresh(),
      });
      this.#desk.replaceChildren(this.#problem.element);
      this.#problem.pose();
    }
    this.#problem.element.focus({ preventScroll: true });
    this.#desk.scrollIntoView();
  }
}

// The language switcher keeps the reader's place. Both languages have the same ids.
import { hashFor, sharedWith } from "./labs/shared/links.ts";
import { aim } from "./page.ts";
import { isPracticeLink } from "./practice/links.ts";

const HEADINGS = "h2, h3, h4";
const BOXES = "figure, .source, .example, .exercise";
const HEADER = 120; // pixels that the sticky header and an anchor's margin take

const top = (element: Element) => element.getBoundingClientRect().top;
const middle = () => innerHeight / 2;

function shown(selector: string): HTMLElement[] {
  const all = `.md-content :is(${selector})[id]`;
  return [...document.querySelectorAll<HTMLElement>(all)].filter((element) =>
    element.getClientRects().length && !element.closest("details:not([open])")
  );
}

/** The link to the lab being used, if the address holds its settings. */
function currentLab(): string | undefined {
  for (const lab of shown("figure.lab")) {
    const { top, bottom } = lab.getBoundingClientRect();
    const settings = sharedWith(lab.dataset.preset!);
    if (settings !== undefined && top < middle() && bottom > middle() / 2) {
      return hashFor(lab.dataset.preset!, settings);
    }
  }
}

/** The anchor that was asked for. Near the end of a page it cannot scroll to the top. */
function askedFor(): Element | undefined {
  const atTheEnd = scrollY + innerHeight >= document.body.scrollHeight - 1;
  const lowest = atTheEnd ? innerHeight : HEADER;
  return shown(":target").find((it) => top(it) >= 0 && top(it) < lowest);
}

/** What the reader has reached, unless they are still at the top of the page. */
function reached(): Element | undefined {
  if (scrollY === 0) return;
  // The eye goes to a heading in the upper half, not to the leftovers above it.
  const begun = shown(HEADINGS).find((it) =>
    top(it) >= 0 && top(it) < middle()
  );
  const landmarks = shown(`${HEADINGS}, ${BOXES}`);
  return begun ?? landmarks.findLast((it) => top(it) <= HEADER);
}

function currentPlace(): string {
  if (isPracticeLink(location.hash)) return location.hash;
  return currentLab() ?? (askedFor() ?? reached())?.id ?? "";
}

const links = document.querySelectorAll<HTMLAnchorElement>("a[hreflang]");
for (const link of links) aim(link, currentPlace);

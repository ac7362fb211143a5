// What a kind's results add up to, and which kind to ask next.
import { t } from "../page.ts";
import { read } from "./results.ts";

const RUN = 3; // right answers in a row that make a kind secure
const CHANCES = { weak: 4, untried: 2, secure: 1 };

export type Standing = keyof typeof CHANCES;

function rightInARow(kind: string): number {
  const results = read(kind);
  return results.length - 1 - results.findLastIndex(({ right }) => !right);
}

export function standing(kind: string): Standing {
  if (!read(kind).length) return "untried";
  return rightInARow(kind) >= RUN ? "secure" : "weak";
}

/** A kind that is on its way is told how far it has come, not that it is weak. */
export function inWords(kind: string): string {
  const run = rightInARow(kind);
  return {
    untried: "",
    weak: run
      ? t(`${run} of ${RUN} in a row`, `연속 정답 ${run}/${RUN}`)
      : t("weak", "취약"),
    secure: t("secure", "숙달"),
  }[standing(kind)];
}

/** One of the kinds, most likely a weak one, and if possible not the last again. */
export function pick(
  kinds: string[],
  last?: string,
  random = Math.random(),
): string {
  const others = kinds.length > 1 ? kinds.filter((id) => id !== last) : kinds;
  const lots = others.flatMap((id) => Array(CHANCES[standing(id)]).fill(id));
  return lots[Math.floor(random * lots.length)];
}

// A problem's link: #practice=1&kind=<id>&seed=<n>. CONTRIBUTING.md states the format.
import { t } from "../page.ts";

const VERSION = "1";
export const SEEDS = 1_000_000_000; // a seed is a whole number below this

/** One problem, or with no seed, a fresh one of any of these kinds. */
export interface Wish {
  kinds: string[];
  seed?: number;
}

const DAMAGED = t(
  "The link is damaged. Choose a kind below.",
  "링크가 손상되었습니다. 아래에서 유형을 고르세요.",
);
const NEWER = t(
  "The link is from a newer edition of the book. Reload the page, or choose a kind below.",
  "이 책의 더 새로운 판에서 만든 링크입니다. 페이지를 새로 고치거나 아래에서 유형을 고르세요.",
);

export function isPracticeLink(hash: string): boolean {
  return hash.startsWith("#practice=");
}

export function linkTo({ kinds, seed }: Wish): string {
  const fresh = `#practice=${VERSION}&kind=${kinds.join(",")}`;
  return seed === undefined ? fresh : `${fresh}&seed=${seed}`;
}

/** What a link asks for. Throws an error, for the reader, if it cannot be had. */
export function wishIn(hash: string, known: string[]): Wish {
  const found = new URLSearchParams(hash.slice(1));
  const version = found.get("practice") ?? "";
  if (version !== VERSION) {
    throw new Error(Number(version) > Number(VERSION) ? NEWER : DAMAGED);
  }
  const kinds = [...new Set((found.get("kind") ?? "").split(","))];
  if (kinds.includes("")) throw new Error(DAMAGED);
  const unknown = kinds.find((kind) => !known.includes(kind))?.slice(0, 40);
  if (unknown) {
    throw new Error(t(
      `This edition has no kind of problem called “${unknown}”. Choose one below.`,
      `이 판에는 “${unknown}” 유형이 없습니다. 아래에서 유형을 고르세요.`,
    ));
  }
  const seed = found.get("seed");
  if (seed === null) return { kinds };
  if (kinds.length > 1 || !/^\d+$/.test(seed) || Number(seed) >= SEEDS) {
    throw new Error(DAMAGED);
  }
  return { kinds, seed: Number(seed) };
}

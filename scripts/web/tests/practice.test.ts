import { equal, match, ok, rejects } from "./assert.ts";
import { emptyStorage, provide, sample, TOO_MUCH } from "./browser.ts";
import { linkTo, wishIn } from "../practice/links.ts";
import * as results from "../practice/results.ts";
import { inWords, pick, standing } from "../practice/standing.ts";
import { everything, storeAll } from "../work/store.ts";
import { changes, exported, parse } from "../work/transfer.ts";

const STORED = sample("practice-results-1.json");
const KINDS = ["circle", "softmax", "shapes"];

const opened = (text: string) => parse(new File([text], "work.json"));
const withPractice = (practice: unknown, text = STORED) =>
  JSON.stringify({ ...JSON.parse(text), practice });
const seeds = (kind: string) => results.read(kind).map(({ seed }) => seed);

async function imports(text: string): Promise<boolean> {
  const { work, practice } = await opened(text);
  return storeAll(changes(work), results.records(results.changes(practice)));
}

/** "+-" is a right problem and then a wrong one. */
function practise(kind: string, signs: string): void {
  for (const sign of signs) {
    results.note(kind, seeds(kind).length, sign === "+");
  }
}

Deno.test.beforeEach(emptyStorage);

Deno.test("a link holds one problem, or a mix", () => {
  const links: [string, object][] = [
    ["#practice=1&kind=circle&seed=0", { kinds: ["circle"], seed: 0 }],
    ["#practice=1&kind=shapes&seed=999999999", {
      kinds: ["shapes"],
      seed: 999_999_999,
    }],
    ["#practice=1&kind=circle,shapes", { kinds: ["circle", "shapes"] }],
  ];
  for (const [link, wish] of links) {
    equal(wishIn(link, KINDS), wish);
    equal(linkTo(wishIn(link, KINDS)), link);
  }
  const escaped = "#practice=1&kind=circle%2Cshapes%2Ccircle";
  equal(wishIn(escaped, KINDS), { kinds: ["circle", "shapes"] });
});

Deno.test("a link that cannot be followed says why", async () => {
  const badSeeds = ["", "-1", "1.5", "1e3", "7.", "x", "1000000000"];
  const damaged = [
    ...["", "x&kind=circle", "1", "1&kind=", "1&kind=circle,"],
    "1&kind=circle,shapes&seed=1",
    ...badSeeds.map((seed) => `1&kind=circle&seed=${seed}`),
  ];
  const followed = async (rest: string) =>
    await wishIn(`#practice=${rest}`, KINDS);
  for (const rest of damaged) await rejects(followed(rest), /damaged/);
  await rejects(followed("2&kind=circle&seed=1"), /newer edition/);
  await rejects(followed("1&kind=circle,cube"), /no kind .* “cube”/);
});

Deno.test("a kind is secure when its last three were right", () => {
  const cases = [
    ["", "untried", ""],
    ["-", "weak", "weak"],
    ["++", "weak", "2 of 3 in a row"],
    ["+++", "secure", "secure"],
    ["-++++", "secure", "secure"],
    ["+++-", "weak", "weak"],
    ["+++-+", "weak", "1 of 3 in a row"],
  ];
  for (const [signs, ...expected] of cases) {
    emptyStorage();
    practise("circle", signs);
    equal([standing("circle"), inWords("circle")], expected);
  }
});

Deno.test("a problem counts once, as it first went", () => {
  for (const right of [false, true, true, true]) {
    results.note("circle", 5, right);
  }
  for (const right of [true, false]) results.note("circle", 6, right);
  equal(results.read("circle").map(({ right }) => right), [false, true]);
});

Deno.test("a mix favours weak kinds, and does not repeat the last", () => {
  practise("circle", "+++");
  practise("softmax", "-");
  const picks = (kinds: string[], last?: string) =>
    Array.from({ length: 70 }, (_, i) => pick(kinds, last, (i + 0.5) / 70));
  const counts = KINDS.map((id) =>
    picks(KINDS).filter((one) => one === id).length
  );
  equal(counts, [10, 40, 20]);
  equal(new Set(picks(KINDS, "softmax")), new Set(["circle", "shapes"]));
  equal(new Set(picks(["softmax"], "softmax")), new Set(["softmax"]));
});

Deno.test("format 1 is imported whole and once, and exported the same", async () => {
  ok(await imports(STORED));
  equal(KINDS.map(standing), ["secure", "weak", "untried"]);
  equal(JSON.parse(await exported().text()), JSON.parse(STORED));
  equal(results.changes((await opened(STORED)).practice).size, 0);
  equal(JSON.parse(localStorage.getItem("lecture.practice.softmax")!), {
    version: 1,
    results: JSON.parse(STORED).practice.results.softmax,
  });
});

Deno.test("two browsers' results merge by time, in either order", async () => {
  const other = withPractice({
    version: 1,
    results: {
      softmax: [
        { seed: 9, right: true, when: "2026-12-02T20:12:00.000Z" },
        { seed: 8, right: true, when: "2026-12-03T07:00:00.000Z" },
      ],
    },
  });
  for (const files of [[STORED, other], [other, STORED]]) {
    emptyStorage();
    for (const file of files) ok(await imports(file));
    equal(seeds("softmax"), [7, 9, 8]);
    equal(results.resultOf("softmax", 8)?.right, false);
  }
});

Deno.test("a new result comes last, even after a clock that ran fast", async () => {
  ok(await imports(STORED.replaceAll("2026", "2226")));
  results.note("circle", 1, false);
  equal(seeds("circle"), [0, 41, 999_999_999, 7, 1]);
});

Deno.test("a file with unsound results is refused", async () => {
  const sound = { seed: 1, right: true, when: "2026-12-01" };
  const faults = [{ seed: "1" }, { right: 1 }, { when: "never" }, {
    when: undefined,
  }, { more: 1 }];
  const lists = [
    {},
    [null],
    ...faults.map((fault) => [{ ...sound, ...fault }]),
  ];
  const damaged = [
    ...[null, [], { version: 1 }, { results: {} }],
    ...lists.map((circle) => ({ version: 1, results: { circle } })),
  ];
  for (const practice of damaged) {
    await rejects(opened(withPractice(practice)), /results are damaged/);
  }
  await rejects(opened(withPractice({ version: 2 })), /newer edition/);
});

Deno.test("an unknown version is never overwritten, and stops a whole import", async () => {
  const later = '{"version": 2, "results": []}';
  for (const kind of ["softmax", "later"]) {
    localStorage.setItem(`lecture.practice.${kind}`, later);
  }
  results.note("later", 1, true);
  equal([results.isSaved("later"), seeds("later")], [false, [1]]);
  const both = withPractice(JSON.parse(STORED).practice, sample("work-2.json"));
  equal(await imports(both), false);
  equal([everything().size, seeds("circle")], [0, []]);
  for (const kind of ["softmax", "later"]) {
    equal(localStorage.getItem(`lecture.practice.${kind}`), later);
  }
});

Deno.test("what full storage refuses is saved once there is room", () => {
  provide("localStorage", {
    getItem: () => null,
    setItem: (key: string) => sessionStorage.setItem(key, TOO_MUCH),
  });
  practise("full", "++");
  equal(results.isSaved("full"), false);
  emptyStorage();
  practise("full", "+");
  ok(results.isSaved("full"));
  match(
    localStorage.getItem("lecture.practice.full")!,
    /"seed":0.*"seed":1.*"seed":2/,
  );
});

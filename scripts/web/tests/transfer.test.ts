import { equal, ok, rejects } from "./assert.ts";
import { emptyStorage, sample } from "./browser.ts";
import { storeAll } from "../work/store.ts";
import { changes, exported, parse } from "../work/transfer.ts";

const STORED = sample("work-2.json");
const opened = async (text: string) =>
  (await parse(new File([text], "work.json"))).work;
const changed = (change: object) =>
  JSON.stringify({ ...JSON.parse(STORED), ...change });

Deno.test.beforeEach(emptyStorage);

Deno.test("format 2 is imported whole and once, and exported the same", async () => {
  ok(storeAll(changes(await opened(STORED))));
  equal(JSON.parse(await exported().text()), JSON.parse(STORED));
  equal(changes(await opened(STORED)).size, 0);
});

Deno.test("format 1 is imported whole, and its pass starts a history", async () => {
  const first = sample("work-1.json");
  ok(storeAll(changes(await opened(first))));
  const expected = { ...JSON.parse(first), version: 2 };
  const peak = expected.work["exercise-peak-weights"];
  peak.history = [{ code: peak.passed, why: "passed" }];
  equal(JSON.parse(await exported().text()), expected);
  equal(changes(await opened(first)).size, 0);
});

Deno.test("further keys beside the work are passed over", async () => {
  equal(await opened(changed({ later: { a: 1 } })), await opened(STORED));
});

Deno.test("a file saved again on Windows opens the same", async () => {
  equal(
    await opened("\ufeff" + STORED.replaceAll("\n", "\r\n")),
    await opened(STORED),
  );
});

Deno.test("an unsound file is refused, with the cause", async () => {
  const files: [string, RegExp][] = [
    ["", /not JSON/],
    [STORED.slice(0, 100), /cut short/],
    [STORED + " ".repeat(20_000_000), /larger than 20 MB/],
    ["null", /not exported from this book/],
    [changed({ format: "other" }), /not exported from this book/],
    [changed({ version: "2" }), /version is not a number/],
    [changed({ work: [] }), /not exported from this book/],
    [changed({ work: null }), /not exported from this book/],
    [changed({ work: "text" }), /not exported from this book/],
    [
      changed({ version: 3 }),
      /has format version 3, and this page reads versions up to 2/,
    ],
  ];
  const versions = [
    null,
    { code: "" },
    { why: "reset" },
    { code: "", why: "other" },
    { code: "", why: "reset", when: "never" },
  ];
  const histories = [{}, ...versions.map((one) => [one])].map((history) => ({
    history,
  }));
  for (
    const entry of [null, [], "x", { code: 1 }, { other: "" }, ...histories]
  ) {
    files.push([changed({ work: { a: {}, b: entry } }), /“b” is damaged/]);
  }
  for (const [text, cause] of files) await rejects(opened(text), cause);
});

Deno.test("Korean saved again in CP949 is refused, not garbled", async () => {
  const [before, after] = STORED.split("안녕");
  const hello = new Uint8Array([0xbe, 0xc8, 0xb3, 0xe7]);
  await rejects(parse(new File([before, hello, after], "work.json")), /UTF-8/);
});

import { encode } from "iconv-lite";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { listSources, prefetchSources } from "./sources.ts";
import { createDocx, createTar, createZip } from "./testing/files.ts";
import { readSource } from "./testing/recording-sink.ts";

const listFiles = (files) =>
  listSources(Object.entries(files).map(([path, content]) => ({ path, data: new Blob([content]) })));

async function readAll(files) {
  const { sources, skipped } = await listFiles(files);
  const texts = {};
  for (const source of prefetchSources(sources))
    texts[source.path] = (await readSource(source)).documents.map(({ text }) => text).join("|");
  return { texts, skipped };
}

test("listSources expands nested archives and omits system files", async () => {
  const longText = "A long day. ".repeat(200_000);
  const innerArchive = gzipSync(
    await createTar({
      "./a.txt": "three",
      "._a.txt": "x",
      "long.txt": longText,
      "t.csv.gz": gzipSync("id,text\n1,four\n2,five"),
    }),
  );
  const { texts, skipped } = await readAll({
    "all.ZIP": createZip({
      "x/a.txt": "one",
      "y/a.txt": "two",
      "empty.txt": "",
      "__MACOSX/x/._a.txt": "x",
      "in.tgz": innerArchive,
      "long.txt": longText,
    }),
    "no extension": createZip({ "a.txt": "six" }, 0),
    draft: createDocx("<w:p><w:t>seven</w:t></w:p>"),
    "f/.DS_Store": "x",
    "f/~$draft.docx": "x",
    "f/loose.txt": "eight",
    "f/nothing.txt": "",
    "f/other.txt": "nine",
  });
  expect(skipped).toEqual([]);
  expect(texts).toEqual({
    "all.ZIP/x/a.txt": "one",
    "all.ZIP/y/a.txt": "two",
    "all.ZIP/empty.txt": "",
    "all.ZIP/long.txt": longText,
    "all.ZIP/in.tgz/a.txt": "three",
    "all.ZIP/in.tgz/long.txt": longText,
    "all.ZIP/in.tgz/t.csv.gz": "four|five",
    "no extension/a.txt": "six",
    draft: "seven",
    "f/loose.txt": "eight",
    "f/nothing.txt": "",
    "f/other.txt": "nine",
  });
});

test("listSources skips a corrupt archive with a reason, and lists the other files", async () => {
  const { texts, skipped } = await readAll({
    "cut.zip": createZip({ "a.txt": "one" }).slice(0, 40),
    "cut.tar": (await createTar({ "a.txt": "x".repeat(2000) })).slice(0, 1000),
    "b.txt": "two",
  });
  expect(texts).toEqual({ "b.txt": "two" });
  expect(skipped.map(({ path, reason }) => [path, reason.includes("damaged")])).toEqual([
    ["cut.zip", true],
    ["cut.tar", true],
  ]);
});

test.each([
  [10, 0],
  [10, 6],
  [300_000, 0],
  [300_000, 6],
])("reading a zip member of %i words at compression level %i fails on a wrong CRC", async (wordCount, level) => {
  const archive = Buffer.from(createZip({ "a.txt": "word ".repeat(wordCount) }, level));
  for (const crcOffset of [14, archive.lastIndexOf("PK\x01\x02") + 16]) archive[crcOffset] ^= 1;
  const [source] = (await listFiles({ "a.zip": archive })).sources;
  await expect(readSource(source)).rejects.toThrow("damaged");
});

test("listSources accepts a zip with a root entry and parent paths", async () => {
  expect(await readAll({ "a.zip": createZip({ "/": "", "../x/a.txt": "one", "/b.txt": "two" }) })).toEqual({
    texts: { "a.zip/x/a.txt": "one", "a.zip/b.txt": "two" },
    skipped: [],
  });
});

test.each([
  ["cp866", ["письма/Чехов.txt", "письма/Толстой.txt"]],
  ["cp932", ["手紙/夏目漱石.txt", "手紙/予定表.txt"]],
  ["cp850", ["São João.txt", "canción.txt"]],
])("listSources decodes zip member names in %s", async (encoding, names) => {
  const encoded = names.map((name) => encode(name, encoding));
  const placeholders = encoded.map((bytes, index) => "XY"[index].repeat(bytes.length));
  let archive = Buffer.from(createZip(Object.fromEntries(placeholders.map((name) => [name, "text"])))).toString(
    "latin1",
  );
  placeholders.forEach((name, index) => (archive = archive.replaceAll(name, () => encoded[index].toString("latin1"))));
  const { texts } = await readAll({ "a.zip": Buffer.from(archive, "latin1") });
  expect(texts).toEqual(Object.fromEntries(names.map((name) => [`a.zip/${name}`, "text"])));
});

test("listSources accepts zero-padded and multi-member gzip files, and skips truncated ones", async () => {
  const padded = Buffer.concat([gzipSync(await createTar({ "a.txt": "one" })), Buffer.alloc(600_000)]);
  // Stored blocks make the first member end exactly where the reader's first 256 kB chunk does.
  const overhead = gzipSync("x".repeat(262_100), { level: 0 }).length - 262_100;
  const longText = "x".repeat(2 ** 18 - overhead);
  const members = [gzipSync(longText, { level: 0 }), gzipSync(" two"), gzipSync(" three")];
  expect(members[0]).toHaveLength(2 ** 18);
  expect((await readAll({ "a.tar.gz": padded, "b.txt.gz": Buffer.concat(members) })).texts).toEqual({
    "a.tar.gz/a.txt": "one",
    "b.txt.gz": `${longText} two three`,
  });
  expect((await listFiles({ "c.txt.gz": gzipSync("one two").subarray(0, -6) })).skipped).toMatchObject([
    { path: "c.txt.gz" },
  ]);
});

test("listSources skips archives that exceed the nesting or compression ratio limit", async () => {
  let nested = createZip({ "a.txt": "deep" });
  for (let level = 0; level < 4; level++) nested = createZip({ "n.zip": nested });
  const oversized = Buffer.from(createZip({ "a.txt": "small" }));
  oversized.writeUInt32LE(2 ** 31, oversized.indexOf("PK\x01\x02") + 24);
  const { sources, skipped } = await listFiles({ "n.zip": nested, "b.zip": oversized });
  expect(sources).toEqual([]);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    expect.stringContaining("4 archives"),
    expect.stringContaining("500 times"),
  ]);
});

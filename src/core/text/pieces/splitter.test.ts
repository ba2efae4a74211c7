import * as fc from "fast-check";
import { expect, test } from "vitest";
import { packStrings } from "../pack";
import { encodeUtf8 } from "../utf8";
import { getBertNormalisation, normaliseCharacter } from "./normalise";
import { PieceSplitter } from "./splitter";
import { createNaiveSplitter } from "./testing/naive-splitter";
import { createBertVocabulary } from "./vocabulary";

const generateString = (units, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...units), minLength, maxLength });
const describePieces = (pieces, text, uncased = true) => {
  const vocabulary = createBertVocabulary(["[UNK]", "[MASK]", ...pieces.split(" ")], uncased);
  return new PieceSplitter(vocabulary)
    .locate(text)
    .map(({ id, start, end }) => `${vocabulary.pieces[id]}=${text.slice(start, end)}`);
};

async function assertMatchesNaive(letters, extras, settings) {
  const piece = fc.tuple(fc.boolean(), generateString(letters, 1, 5));
  const texts = fc.array(generateString([...letters, ...letters, ...letters, ...extras], 0, 40), {
    maxLength: 8,
    size: "max",
  });
  const singles = fc.subarray(
    letters.flatMap((letter) => [
      [true, letter],
      [false, letter],
    ]),
  );
  const property = fc.property(
    fc.array(piece, { maxLength: 40, size: "max" }),
    singles,
    settings,
    texts,
    (longPieces, shortPieces, overrides, texts) => {
      const pieces = new Set(
        [...longPieces, ...shortPieces].map(
          ([isContinuation, text]) => (isContinuation ? overrides.prefix : "") + text,
        ),
      );
      const vocabulary = {
        ...createBertVocabulary(["[UNK]", "[MASK]", "#", ",", "中", ...pieces], false),
        ...overrides,
      };
      const splitter = new PieceSplitter(vocabulary);
      const { ids, starts } = splitter.splitAll(packStrings(texts));
      texts.forEach((text, i) => {
        const expected = createNaiveSplitter(vocabulary)(text);
        expect([...ids.subarray(starts[i], starts[i + 1])]).toEqual(expected);
        expect(splitter.locate(text).map(({ id }) => id)).toEqual(expected);
      });
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 300 });
}

test("PieceSplitter agrees with longest-match-first on vocabularies of overlapping pieces", async () => {
  await assertMatchesNaive(
    ["a", "b"],
    [" "],
    fc.record({ prefix: fc.constantFrom("##", "##", "", "a"), longestWord: fc.constantFrom(6, 100) }),
  );
});

test("PieceSplitter agrees with longest-match-first under any normalisation settings", async () => {
  const flag = fc.boolean();
  const normalising = fc.record({ removeControls: flag, splitIdeographs: flag, stripAccents: flag, lowercase: flag });
  const extras = [
    ...Array.from("  \t\u00a0\u0085\u200b\0#,[中éÉAİ하\u0301\u{1d16d}\u{1d165}\u{1d160}\ufffd"),
    "[MASK]",
  ];
  await assertMatchesNaive(
    ["a", "e", "\u{10428}", "\u1112", "\u1161"],
    extras,
    fc.record({ prefix: fc.constant("##"), normalising }),
  );
});

test("PieceSplitter agrees with longest-match-first on repeated words, also ones too long to cache", async () => {
  const vocabulary = createBertVocabulary(
    ["[UNK]", "a", "##a", "aaaaaaaa", "##aaaaaaaa", "é", "##é", ",", "a a"],
    false,
  );
  const word = fc.oneof(
    generateString(["a", "a", "a", "é", ",", "\0"], 0, 10),
    fc.nat(40).map((length) => "a".repeat(length)),
  );
  const texts = fc.array(fc.array(word, { maxLength: 12 }).map((words) => words.join(" ")));
  for (const reserved of [[0], [0, 8]]) {
    const [splitter, splitNaively] = [
      new PieceSplitter({ ...vocabulary, reserved }),
      createNaiveSplitter({ ...vocabulary, reserved }),
    ];
    const property = fc.property(texts, (batch) => {
      const { ids, starts } = splitter.splitAll(packStrings(batch));
      expect(batch.map((_, i) => [...ids.subarray(starts[i], starts[i + 1])])).toEqual(
        batch.map((item) => splitNaively(item)),
      );
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
  }
});

test("PieceSplitter reproduces the example of Song et al. 2021", () => {
  const pieces = "a abcdx ##b ##c ##cdy ##dz";
  expect(describePieces(pieces, "abcdz abcz abcd")).toEqual([
    "a=a",
    "##b=b",
    "##c=c",
    "##dz=dz",
    "[UNK]=abcz",
    "[UNK]=abcd",
  ]);
});

test("locate returns offsets into the text before normalisation", () => {
  expect(
    describePieces("cafe ##s 中 , \u{10428} ##\u{10428}", " CAFE\u0301\u00adS,中[MASK]\u{10400}\u{10400} zz"),
  ).toEqual([
    "cafe=CAFE",
    "##s=S",
    ",=,",
    "中=中",
    "[MASK]=[MASK]",
    "\u{10428}=\u{10400}",
    "##\u{10428}=\u{10400}",
    "[UNK]=zz",
  ]);
  // A syllable that is decomposed belongs to each of its pieces.
  expect(describePieces("\u1112 ##\u1161", "하")).toEqual(["\u1112=하", "##\u1161=하"]);
});

test("no character normalises to more characters than it has bytes", () => {
  const rules = getBertNormalisation(true);
  const expanding = Array.from({ length: 0x30000 }, (_, code) => String.fromCodePoint(code)).filter(
    (item) =>
      (item.normalize("NFD") !== item || item.toLowerCase() !== item) &&
      Array.from(normaliseCharacter(item, rules).trim()).length > encodeUtf8(item).length,
  );
  expect(expanding).toEqual([]);
});

test("a word of 100 characters is matched, and one of 101 is unknown", () => {
  expect(describePieces("a ##a", "a".repeat(100))).toHaveLength(100);
  expect(describePieces("a ##a", "a".repeat(101))).toEqual([`[UNK]=${"a".repeat(101)}`]);
});

test("a cased vocabulary preserves capitals and accents, and an uncased one produces no final sigma", () => {
  expect(describePieces("É e", "É E\u0301", false)).toEqual(["É=É", "[UNK]=E\u0301"]);
  expect(describePieces("οσ ος", "ΟΣ")).toEqual(["οσ=ΟΣ"]);
});

test("normalisation puts retained marks in canonical order", async () => {
  expect(
    describePieces("a ##\u{1d165}\u{1d16d}", "a\u{1d16d}\u0301\u{1d165}").map((item) => item.split("=")[0]),
  ).toEqual(["a", "##\u{1d165}\u{1d16d}"]);
});

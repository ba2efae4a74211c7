// The contract tests of every backend's text operations, which compare them with the reference implementations.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createSharedCopy } from "../../parallel/memory";
import { TEST_CONTEXT, expectArraysEqual, createRandomIntegers } from "./reference";
import { createMatrixJob, createPhraseSource, createRandomSource, createText, sortCells } from "./text";
import {
  computeReferenceCells,
  computeReferenceNgrams,
  computeReferenceHitOrder,
  computeReferenceWindows,
  createMarkSource,
} from "./text";

const expectSameRows = (actual, expected, label) => expectArraysEqual(actual.flat(), expected.flat(), label);

export const createDocuments = (lengths, formCount, skew = 2) =>
  lengths.map((length, seed) => createRandomIntegers(length, formCount, seed + length, skew));

/** Maps several forms to each number, including 0. */
const numberForms = (formCount, numberCount) =>
  createSharedCopy(Uint32Array, createRandomIntegers(formCount, numberCount, 7));

export async function checkSortHits(backend, text, source, formCount, keys, pages) {
  const cache = new Map();
  const memoize = (key, compute) => cache.getOrInsertComputed(key.join(), compute);
  const job = { text, source, keys, memoize, rankOfForm: numberForms(formCount, 2000), rankBits: 11 };
  const expected = computeReferenceHitOrder(job);
  for (const [start, end] of pages) {
    const { total, documentCount, hits } = await backend.sortHits(job, start, end, TEST_CONTEXT);
    expect([total, documentCount]).toEqual([expected.total, expected.documentCount]);
    const rows = Array.from(hits.starts, (first, index) => [first, hits.ends[index]]);
    expectSameRows(rows, expected.hits.slice(start, end), `hits from ${start}`);
  }
}

export async function checkWindows(backend, text, source, formCount, window, mode) {
  const settings = { window, overlap: mode === "once" ? "once" : "pairs", byPosition: mode === "byPosition" };
  const job = { text, source, indexByForm: numberForms(formCount, 30), numberCount: 30, ...settings };
  expect(await backend.countWindows(job, TEST_CONTEXT)).toEqual(computeReferenceWindows(job));
}

export async function checkNgrams(backend, text, formCount, numberCount, settings, context = TEST_CONTEXT) {
  const indexByForm = numberForms(formCount, numberCount).fill(0, 0, 1);
  const hidden = createSharedCopy(Uint8Array, createRandomIntegers(numberCount, 2, 8, 2));
  const job = {
    text,
    indexByForm,
    numberCount,
    hidden,
    edgePositions: [],
    minCount: 1,
    limit: Infinity,
    ...settings,
  };
  const { total, numbers, counts, variants } = await backend.countNgrams(job, context);
  const expected = computeReferenceNgrams(job);
  expect(total).toBe(expected.total);
  const rows = Array.from(counts, (count, row) => [
    ...numbers.slice(job.n * row, job.n * (row + 1)),
    count,
    variants[row],
  ]);
  expectSameRows(rows, expected.rows, `${job.n}-grams`);
}

export async function checkMatrix(backend, job, limit, context = TEST_CONTEXT) {
  const expected = computeReferenceCells(job);
  const size = job.vocabulary.counts.length;
  const [cells, visits] = [[], new Uint8Array(size)];
  const consumeStripe = ({ firstRow, starts, columns, weights }) => {
    expect([starts[0], starts.at(-1), weights.length]).toEqual([0, columns.length, columns.length]);
    for (let r = 0; r < starts.length - 1; r++) {
      visits[firstRow + r]++;
      for (let cell = starts[r]; cell < starts[r + 1]; cell++) cells.push([weights[cell], columns[cell], firstRow + r]);
    }
  };
  await backend.countPairs(job, consumeStripe, context);
  expectSameRows(sortCells(cells), expected, "the matrix");
  expectArraysEqual(visits, new Uint8Array(size).fill(1, job.firstRow), "stripes that hold each row");

  const [hiddenRows, hiddenColumns] = [5, 6].map((seed) => Uint8Array.from(createRandomIntegers(size, 2, seed, 3)));
  const listed = expected.filter(([, column, row]) => !hiddenRows[row] && !hiddenColumns[column]);
  const ranked = await backend.rankPairs({ ...job, hiddenRows, hiddenColumns, limit }, context);
  expect(ranked.total).toBe(listed.length);
  const rows = Array.from(ranked.weights, (weight, cell) => [weight, ranked.columns[cell], ranked.rows[cell]]);
  expectSameRows(rows, listed.slice(0, limit), "the top-ranked cells");
}

const integerBetween = (min, max) => fc.integer({ min, max });
const toOptional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const limits = fc.constantFrom(1, 7, 100, Infinity);

const corpora = {
  lengths: fc.array(fc.oneof(integerBetween(0, 3), integerBetween(0, 200)), { minLength: 1, maxLength: 6 }),
  formCount: integerBetween(2, 60),
  shardSize: fc.constantFrom(7, 64, 1000),
  excluded: fc.array(integerBetween(0, 5), { maxLength: 2 }),
};

/** A `spacing` of 0 selects a phrase. Position i of the phrase matches the forms that `divisors[i]` divides. */
const sources = {
  spacing: fc.constantFrom(0, 0, 1, 9),
  divisors: fc.array(integerBetween(1, 3), { minLength: 1, maxLength: 3 }),
};

export function testTextOperations(getBackend, runCount) {
  const assertProperty = (arbitraries, check) =>
    fc.assert(
      fc.property(fc.record({ ...corpora, ...arbitraries }), (input) => {
        const documents = createDocuments(input.lengths, input.formCount);
        return check(input, (spanLength = 0) => createText(documents, { ...input, spanLength }));
      }),
      { seed: 1, numRuns: runCount },
    );
  const createSource = (text, { spacing, divisors, formCount }) =>
    spacing
      ? createRandomSource(text, spacing)
      : createPhraseSource(
          text,
          divisors.map((divisor) => (form) => form % divisor === 0),
          formCount,
        );

  test("sorts the hits of a phrase, or precomputed hits, by any words around them", async () => {
    const key = fc.record({
      side: fc.constantFrom("left", "node", "right"),
      step: integerBetween(0, 3),
      isDescending: fc.boolean(),
    });
    const input = {
      ...sources,
      keys: fc.array(key, { minLength: 1, maxLength: 4 }),
      searchSpan: fc.constantFrom(0, 6),
      cut: integerBetween(0, 80),
    };
    await assertProperty(input, (input, getText) => {
      const pages = [
        [input.cut, input.cut + 5000],
        [0, input.cut],
        [9000, 9010],
      ];
      const source = createSource(getText(input.searchSpan), input);
      return checkSortHits(getBackend(), getText(), source, input.formCount, input.keys, pages);
    });
  });

  test("counts the words in windows, within documents or spans", async () => {
    const input = {
      ...sources,
      window: fc.record({ before: integerBetween(0, 9), after: integerBetween(0, 9) }),
      mode: fc.constantFrom("once", "pairs", "byPosition"),
      spans: fc.constantFrom([0, 0], [8, 8], [0, 8]),
      hasMarks: fc.boolean(),
    };
    await assertProperty(input, (input, getText) => {
      const text = getText(input.spans[0]);
      const source = input.hasMarks ? createMarkSource(text, input.spacing || 3) : createSource(text, input);
      return checkWindows(getBackend(), getText(input.spans[1]), source, input.formCount, input.window, input.mode);
    });
  });

  test("counts n-grams and frames with any filter", async () => {
    const input = {
      n: integerBetween(1, 8),
      numberCount: fc.constantFrom(3, 12, 70_000),
      spanLength: fc.constantFrom(0, 0, 12),
      minCount: fc.constantFrom(1, 1, 2),
      limit: limits,
      open: toOptional(fc.nat()),
      condition: fc.constantFrom("none", "none", "edges", "required", "sieve"),
    };
    await assertProperty(
      input,
      ({ n, numberCount, formCount, spanLength, minCount, limit, open, condition }, getText) => {
        const settings = {
          n,
          minCount,
          limit,
          openPosition: open !== undefined && n > 1 ? open % n : undefined,
          edgePositions: condition === "edges" ? [0, n - 1] : [],
          required: condition === "required" ? { number: 1, positions: [0, n >> 1] } : undefined,
          sieve: condition === "sieve" ? createSharedCopy(Uint8Array, createRandomIntegers(16, 2, 9)) : undefined,
        };
        return checkNgrams(getBackend(), getText(spanLength), formCount, numberCount, settings);
      },
    );
  });

  test("counts and ranks pairs for any vocabulary, window and first row", async () => {
    const input = {
      window: integerBetween(1, 20),
      percent: integerBetween(1, 100),
      isLastRow: fc.boolean(),
      limit: limits,
    };
    await assertProperty(input, ({ formCount, window, percent, isLastRow, limit }, getText) => {
      const wordCount = Math.ceil((formCount * percent) / 100);
      const firstRow = isLastRow ? wordCount - 1 : 0;
      return checkMatrix(getBackend(), createMatrixJob(getText(), formCount, wordCount, window, { firstRow }), limit);
    });
  });

  test("counts joined pairs of words as one word", async () => {
    const text = createText(createDocuments([150, 1, 90], 6), { shardSize: 64 });
    const job = createMatrixJob(text, 6, 5, 3, {
      pairs: [
        [0, 1],
        [1, 5],
        [5, 0],
      ],
    });
    expect(job.vocabulary.counts.slice(5)).not.toContain(0);
    await checkMatrix(getBackend(), job, 10);
  });

  test("counts pair weights above 2^32, for frequent and for rare words", async () => {
    const documents = [createRandomIntegers(300, 2, 1), createRandomIntegers(40, 2, 2).map((word) => word + 9998)];
    const job = createMatrixJob(createText(documents), 10_000, 10_000, 20);
    expect(computeReferenceCells(job).find(([, column, row]) => row === 9999 && column === 9998)[0]).toBeGreaterThan(
      2 ** 32,
    );
    await checkMatrix(getBackend(), job, 3);
  });

  test("returns empty results for a text without words", async () => {
    const text = createText([[], [1, 1]], { excluded: [1] });
    const keys = [{ side: "right", step: 0, isDescending: false }];
    await checkSortHits(getBackend(), text, createRandomSource(text, 1), 2, keys, [[0, 10]]);
    await checkWindows(getBackend(), text, createRandomSource(text, 1), 2, { before: 1, after: 1 }, "once");
    await checkNgrams(getBackend(), text, 2, 2, { n: 2 });
    for (const wordCount of [0, 2]) await checkMatrix(getBackend(), createMatrixJob(text, 2, wordCount, 2), 5);
  });

  test("rejects a counting job whose signal is aborted", async () => {
    const context = { ...TEST_CONTEXT, signal: AbortSignal.abort(new Error("cancelled")) };
    const text = createText([[0, 1, 1]]);
    await expect(checkMatrix(getBackend(), createMatrixJob(text, 2, 2, 1), 1, context)).rejects.toThrow("cancelled");
    await expect(checkNgrams(getBackend(), text, 2, 2, { n: 2 }, context)).rejects.toThrow("cancelled");
  });
}

// Property test: every count links to exactly the lines that it counts. Each call runs with generated options on
// generated corpora, and the concordance request for each count is built by the function that its view uses.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTestCorpus } from "../engine/testing/engine";
import { createPlayArbitrary, SPAN_GROUPINGS, SPAN_SCOPES, toVertical } from "../features/documents/testing/plays";
import { getKeywordLines } from "./views/counts/keywords/lines";
import * as lines from "./utils/concordance-requests";
import { getPointLines, getTrendPoints } from "./components/trends/points";
import { getTranslationLines } from "./views/parallel/lines";
import { getPhraseLines } from "./views/terms/lines";
import { getPieceLines } from "./views/wordpiece/lines";
import { getVariantLines } from "./components/search/variants/variant-requests";
import { generateTreebank } from "../core/query/testing/treebank";
import { getSideScopes, getSketchLines } from "./views/sketches/lines";
import { getFeatureLines } from "./views/stylometry/links";
import { getTopicLines } from "./views/topics/model-requests";
import { getContextLines, getVectorWordLines } from "./views/embeddings/model-requests";

const WORDS = ["the", "sea", "The", "of", "été", "Sea", "ete", "don't", "1850", "new york", "NEAR"];
const VOCABULARY = new Blob([["[UNK]", "the", "se", "##a", "of", "et", "##e", "new", "york"].join("\n")]);

const createSkewedArbitrary = (values) =>
  fc.tuple(fc.nat(values.length - 1), fc.nat(values.length - 1)).map((pair) => values[Math.min(...pair)]);
const oneOf = fc.constantFrom;
const createArrayArbitrary = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: "max" });
const sentences = createArrayArbitrary(createArrayArbitrary(createSkewedArbitrary(WORDS), 1, 7), 2, 6);

const toPlainText = (document) =>
  document.map((words) => `${words.join(" ").replace(/^./, (letter) => letter.toUpperCase())}.`).join(" ");

const POS_TAGS = ["NOUN", "VERB", "Noun"];

/** A word's `pos` depends on its position. "1850" has no lemma or `xpos`, and two of the tags differ only in case. */
function toConllu(document) {
  const toRow = (word, index) => {
    const [lemma, tag] =
      word === "1850" ? ["_", "_"] : [word.toLowerCase().slice(0, 2), ["PD", "Pd", "NN"][word.length % 3]];
    return [index + 1, word, lemma, POS_TAGS[(index + word.length) % 3], tag, "_", 0, "dep", "_", "_"].join("\t");
  };
  return document.map((words) => `${words.map(toRow).join("\n")}\n\n`).join("");
}

const search = fc
  .tuple(
    oneOf(
      ...["the", "sea", "the *", "*e*", "été | the sea", "the NEAR/2 sea"].map((query) => ({ query })),
      { query: "Sea|The", matchCase: true },
      { query: "ete", matchAccents: false },
      { query: "[st].+", regex: true },
      { query: "tlie|see", fuzzy: 1 },
      { query: "sea.", matchPunctuation: true },
      ...['[word="the"%c] []{0,2} [word="sea|of"]', '(?longest) [word!="of"]{1,3} within s', "[]"].map((query) => ({
        query,
        syntax: "cql",
      })),
    ),
    fc.boolean(),
  )
  .map(([fields, withinSentence]) => ({ ...fields, withinSentence }));

const step = fc.oneof(
  fc.record({ sample: fc.integer({ min: 5, max: 30 }), seed: fc.nat(9) }),
  fc.record({
    near: fc.record({
      query: oneOf("the", "*"),
      before: fc.nat(3),
      after: fc.nat(3),
      exclude: oneOf(false, false, true),
    }),
  }),
  fc.constant({ only: { by: { field: "party" }, value: "a" } }),
);

const textOptions = {
  documents: createArrayArbitrary(sentences, 3, 5),
  shardWords: fc.integer({ min: 3, max: 40 }),
  attribute: oneOf("word", "word", "lemma", "xpos"),
  part: oneOf({}, { where: [{ field: "party", is: ["a"] }] }, { except: { documents: [1] } }, { documents: [0, 1] }),
  search,
  second: search,
  steps: createArrayArbitrary(step, 0, 2),
  window: fc.record({ before: fc.nat(4), after: fc.nat(4), overlap: oneOf("once", "pairs") }),
  n: fc.integer({ min: 2, max: 3 }),
  ngram: oneOf({}, { openSlot: 0 }, { openSlot: 1 }, { containing: "the", at: "start" }),
  side: oneOf("left", "right"),
  field: oneOf(undefined, "year", "party"),
  flag: fc.boolean(),
  tags: oneOf(undefined, ["NOUN", "VERB"], ["Noun", "VERB"], ["NOUN"]),
};

/** These speeches open every play, so that no scope is empty. */
const OPENING = ["ann", "bob", ""].map((who) => ({ who, words: ["the", "sea", ",", "of", "été", "."] }));
const play = createPlayArbitrary(createSkewedArbitrary(WORDS.toSpliced(3, 0, ",", "."))).map(
  ([[scene, ...scenes], ...acts]) => [[[...OPENING, ...scene], ...scenes], ...acts],
);

const playOptions = {
  ...textOptions,
  plays: createArrayArbitrary(play, 3, 3),
  attribute: fc.constant("word"),
  part: oneOf({}, ...SPAN_SCOPES.filter(({ where = [] }) => where.every(({ span }) => span))),
  grouping: oneOf(...SPAN_GROUPINGS),
  reference: oneOf({ span: "speech", field: "who" }, { span: "div", field: "n" }),
};

/** For each call, yields every count (a total, or expected concordance fields) with the request that it links to. */
const COUNT_GENERATORS = {
  async *words({ app, inScope, partsOfSpeech, flag }) {
    const result = await app.words({ ...inScope, partsOfSpeech, hideStopWords: flag });
    for (const { word, count, range, perMillion } of result.rows) {
      yield [
        { total: count, documents: range, perMillion },
        lines.getWordLines(lines.getResultRequest(result), [word]),
      ];
    }
  },
  async *terms({ app, inScope, partsOfSpeech, flag }) {
    if (!partsOfSpeech) return;
    const against = flag ? { scope: { documents: [1] } } : undefined;
    const result = await app.terms({
      ...inScope,
      against,
      patterns: ["NOUN VERB", "Noun Noun"],
      minCount: 1,
      limit: 5,
    });
    for (const row of result.rows) {
      const { target, reference } = getPhraseLines(row, result);
      yield [{ total: row.count, perMillion: row.perMillion }, target];
      if (reference) yield [row.referenceCount, reference];
    }
  },
  async *overview({ app, inScope }) {
    yield [(await app.overview(inScope)).tokens, lines.getAllWordLines(inScope)];
  },
  async *fieldValues({ app, inScope, reference = { field: "year" } }) {
    const result = await app.fieldValues({ ...inScope, ...reference });
    for (const { value, words } of result.rows)
      yield [words, lines.getAllWordLines(lines.getValueScope(result, value))];
  },
  async *distinctiveWords({ app, inScope }) {
    for (const { documentId, words } of (await app.distinctiveWords(inScope)).rows) {
      for (const { word, count } of words)
        yield [count, lines.getWordLines(lines.narrowToDocument(inScope, documentId), [word])];
    }
  },
  async *suggest({ app, inScope }) {
    for (const { word, count } of (await app.suggest({ ...inScope, prefix: "" })).rows)
      yield [count, lines.getWordLines(inScope, [word])];
  },
  async *variants({ app, inScope }) {
    const result = await app.variants({ ...inScope, query: "te", maxDistance: 2 });
    for (const row of result.rows) yield [row.count, getVariantLines(result, row)];
  },
  async *ngrams({ app, inScope, n, ngram, flag }) {
    const { rows } = await app.ngrams({ ...inScope, n, ...ngram, minCount: 1, withinSentence: flag, limit: 12 });
    for (const { words, count, perMillion } of rows)
      yield [{ total: count, perMillion }, lines.getWordLines(inScope, words, flag)];
  },
  async *collocates({ app, inScope, partsOfSpeech, search, window }) {
    const result = await app.collocates({
      ...inScope,
      ...search,
      ...window,
      partsOfSpeech,
      byPosition: true,
      minCount: 1,
      limit: 4,
    });
    const request = lines.getResultRequest(result);
    yield [result.hits, lines.getSearchLines(request, request)];
    for (const { word, count, frequency, positions } of result.rows) {
      yield [frequency, lines.getWordLines(request, [word])];
      // A token in two windows is one line, so a count of pairs is the sum of the positions' lines.
      if (window.overlap === "once") yield [count, lines.getCollocateLines(request, request, word)];
      else expect(positions.reduce((sum, value) => sum + value, 0)).toBe(count);
      for (const [index, position] of lines.listWindowPositions(request).entries())
        yield [positions[index], lines.getPositionLines(request, request, word, position)];
    }
  },
  async *compareCollocates({ app, inScope, partsOfSpeech, search, second, window }) {
    const result = await app.compareCollocates({
      ...inScope,
      ...window,
      overlap: "once",
      partsOfSpeech,
      first: search,
      second,
      minCount: 1,
    });
    const request = lines.getResultRequest(result);
    for (const row of result.rows)
      for (const side of ["first", "second"])
        yield [row[side].count, lines.getCollocateLines(request, request[side], row.word)];
  },
  async *keywords({ app, inScope, partsOfSpeech, n, flag, side }) {
    const scope = { ...inScope.scope, documents: [0] };
    const against = side === "left" ? "rest" : { scope: { documents: [1, 2] } };
    const result = await app.keywords({
      scope,
      against,
      partsOfSpeech,
      n: n - 1,
      swap: flag,
      minCount: 1,
      minRange: 1,
      threshold: 0,
      limit: 8,
    });
    for (const row of result.rows) {
      const [target, reference] = getKeywordLines(row, result);
      yield [{ total: row.count, documents: row.range, perMillion: row.perMillion }, target];
      yield [
        { total: row.referenceCount, documents: row.referenceRange, perMillion: row.referencePerMillion },
        reference,
      ];
    }
  },
  async *trends({ app, inScope, search, second, field, grouping = { field }, flag }) {
    const result = await app.trends({ ...inScope, searches: [search, second], ...grouping, step: flag ? 10 : "auto" });
    for (const point of getTrendPoints(result))
      yield [{ total: point.hits, perMillion: point.perMillion }, getPointLines(point, result)];
  },
  async *featureMatrix({ app, inScope, grouping: { field, span } = {} as any, n, flag, side }) {
    for (const features of [{}, { n }, { unit: "character", n: n - Number(flag), excludedWords: ["sea"] }]) {
      const sampleSize = side === "left" ? 10 : undefined;
      const request = { ...inScope, field, span, sampleSize, ...features, featureCount: 2, limit: 2 };
      const result = await app.featureMatrix(request).catch((error) => {
        expect(error.code).toMatch(/^TOO_FEW/);
      });
      for (const row of result?.rows ?? [])
        for (const [column, feature] of result.features.entries())
          yield [row.values[column], getFeatureLines(result, feature, row)];
    }
  },
  async *breakdown({ app, hits, flag }) {
    for (const by of ["node", "L1", "R3", "left", "document", "label", { field: "year" }]) {
      const attribute = flag ? "word" : undefined;
      for (const { value, count } of (await app.breakdown({ ...hits, by, attribute, limit: 6 })).rows)
        yield [count, lines.addKeyFilters(hits, [{ by, value, attribute }])];
    }
  },
  async *plot({ app, hits }) {
    for (const { documentId, hits: total, perMillion } of (await app.plot(hits)).rows) {
      const { document } = await app.passage({ document: documentId, words: 0 });
      yield [{ total, perMillion }, lines.addKeyFilters(hits, [{ by: "document", value: document.name }])];
    }
  },
  async *wordTree({ app, hits, side }) {
    function* visit({ count, children }, path) {
      yield [count, lines.addKeyFilters(hits, lines.getBranchFilters(side, path))];
      for (const child of children) yield* visit(child, [...path, child.word]);
    }
    yield* visit((await app.wordTree({ ...hits, side, depth: 3, branches: 2 })).root, []);
  },
  async *topics({ app, inScope, field, grouping: { seriesBy: _seriesBy, ...grouping } = { field } }) {
    const model = "topics";
    await app.trainTopics({
      ...inScope,
      model,
      topics: 2,
      iterations: 2,
      stopWords: [],
      dropTop: 0,
      minCount: 1,
      chunkWords: 9,
    });
    const topics = await app.topics({ model });
    for (const word of topics.rows[0].words.slice(0, 1)) {
      const { rows } = await app.wordTopics({ model, word });
      expect(rows.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
      for (const row of rows) yield [row.count, getTopicLines(topics, row.topic, row.word)];
    }
    for (const { topic, tokens } of topics.rows) {
      yield [tokens, getTopicLines(topics, topic)];
      for (const { word, count } of (await app.topicWords({ model, topic })).rows)
        yield [count, getTopicLines(topics, topic, word)];
      for (const row of (await app.topicDocuments({ model, topic })).rows)
        yield [row.tokens, getTopicLines(topics, topic, undefined, { documents: [row.documentId] })];
      for (const { scope, values } of (await app.topicTrends({ model, topics: [topic], ...grouping })).points) {
        yield [values[0].hits, getTopicLines(topics, topic, undefined, scope)];
        const { rows } = await app.topicPassages({ model, topic, scope, limit: 100 });
        expect(rows.reduce((sum, row) => sum + row.tokens, 0)).toBe(values[0].hits);
      }
    }
  },
  async *vectors({ app, inScope, flag }) {
    const settings = { ...inScope, minCount: 1, window: 2, documentShare: flag ? 0.7 : 1 };
    if ((await app.previewEmbeddings(settings)).refusal) return;
    const model = await app.trainEmbeddings({
      ...settings,
      model: "vectors",
      algorithm: "glove",
      dimensions: 2,
      epochs: 1,
    });
    const { terms, rows } = await app.neighbours({ model: "vectors", query: model.examples[0] });
    for (const { word, count } of [...terms, ...rows]) yield [count, getVectorWordLines(model, word)];
    const nodes = { first: terms[0].word, second: rows[0].word };
    for (const row of (await app.sharedContexts({ model: "vectors", ...nodes })).rows)
      for (const side of ["first", "second"]) yield [row[side].count, getContextLines(model, nodes[side], row.word, 2)];
  },
  async *pieces({ app, inScope: { corpus }, part, field }) {
    const inScope = { corpus, scope: part };
    const request = { ...inScope, vocabularies: ["v"] };
    for (const { count, search } of (await app.splitWords(request)).rows)
      yield [count, lines.getSearchLines(inScope, search)];
    for (const { rates, narrowed } of (await app.pieceRates({ ...request, field })).rows)
      yield [rates[0].unknown, getPieceLines(inScope, "v", "[UNK]", narrowed)];
    // A word that contains a piece twice is one line, so the piece is counted in the lines' nodes.
    const result = await app.words({ scope: { ...part, pieces: "v" } });
    for (const { word, count } of result.rows) {
      const concordance = await app.concordance({
        ...lines.getWordLines(lines.getResultRequest(result), [word]),
        limit: 1000,
      });
      const { pieces } = await app.carrel.splitText({
        vocabulary: "v",
        text: concordance.lines.map(({ node }) => node).join(" "),
      });
      expect(pieces.filter(({ piece }) => piece === word)).toHaveLength(count);
    }
  },
};

async function createCorpus({ documents, plays, shardWords, attribute, side }) {
  const isAnnotated = attribute !== "word" || side === "left";
  const [extension, texts] = plays
    ? ["vrt", plays.map(toVertical)]
    : isAnnotated
      ? ["conllu", documents.map(toConllu)]
      : ["txt", documents.map(toPlainText)];
  const files = texts.map((text, index) => [`${"ab"[index % 2]}_${1795 + 4 * index}.${extension}`, text]);
  const app = await createTestCorpus(Object.fromEntries(files), {
    pattern: "{party}_{year}",
    limits: { words: shardWords },
  });
  await app.carrel.addVocabulary({ name: "v", file: VOCABULARY, replace: true });
  await app.setLabel({
    lines: [
      { documentId: 0, position: 0 },
      { documentId: 0, position: 1, length: 1 },
    ],
    label: "x",
  });
  return app;
}

/** The generated queries are word forms, so a scope of lemmas or tags searches for its most frequent value instead. */
async function adaptSearch(app, scope, fields) {
  if (scope.attribute === "word" || fields.syntax) return fields;
  const [top] = (await app.words({ scope })).rows;
  return lines.createWordSearch({ scope }, top ? [top.word] : [null], fields.withinSentence);
}

test.each([
  ["whole documents", textOptions, 25],
  ["spans", playOptions, 4],
])(
  "the concordance request of every count in %s returns exactly that many lines",
  { timeout: 180_000 },
  async (_, options, numRuns) => {
    const checkedCalls = new Set();
    await fc.assert(
      fc.property(fc.record(options), async (generated) => {
        const app = await createCorpus(generated);
        const scope = { ...generated.part, attribute: generated.attribute };
        const inScope = { corpus: app.corpus, scope };
        const search = await adaptSearch(app, scope, generated.search);
        const partsOfSpeech = (await app.summary()).attributes.includes("pos") ? generated.tags : undefined;
        const context = {
          ...generated,
          app,
          inScope,
          partsOfSpeech,
          search,
          hits: { ...inScope, ...search, steps: generated.steps },
        };
        for (const [call, listCounts] of Object.entries(COUNT_GENERATORS)) {
          for await (const [count, request] of listCounts(context)) {
            const { perMillion, ...expected } = typeof count === "number" ? { total: count } : count;
            const concordance = await app.carrel.concordance({ ...request, limit: 0 });
            const message = `${call} opens ${JSON.stringify(request)}`;
            expect(concordance, message).toMatchObject(expected);
            if (perMillion !== undefined) expect(concordance.perMillion, message).toBeCloseTo(perMillion, 3);
            if (concordance.total > 0) checkedCalls.add(call);
          }
        }
      }),
      { seed: 16, numRuns, endOnFailure: true },
    );
    // The plays have no parts of speech.
    const expectedCalls = Object.keys(COUNT_GENERATORS).filter((call) => call !== "terms" || !options.plays);
    expect(checkedCalls).toEqual(new Set(expectedCalls));
  },
);

// The corpora above have no dependencies.
test("the concordance request of every count in a sketch, a difference and a thesaurus returns that many lines", async () => {
  const app = await createTestCorpus(generateTreebank(3, [20, 20]), { limits: { words: 40 } });
  const scope = { position: { from: 0.3 } };
  const counts = [];
  const sketch = await app.wordSketch({ word: "saw", scope });
  const thesaurus = await app.thesaurus({ word: "cat", scope });
  for (const value of [
    sketch.headword,
    ...sketch.relations.flatMap((entry) => [entry, ...entry.rows]),
    ...thesaurus.rows,
  ])
    counts.push([value, lines.getResultRequest(sketch)]);
  const difference = await app.sketchDifference({ word: "cat", scope, otherScope: { except: scope }, limit: 1 });
  for (const [side, context] of Object.entries(getSideScopes(lines.getResultRequest(difference))))
    for (const entry of difference.relations) counts.push([entry[side], context], [entry.rows[0][side], context]);
  expect(counts.length).toBeGreaterThan(50);
  for (const [value, context] of counts) {
    const { total } = await app.carrel.concordance({ ...getSketchLines(context, value), limit: 0 });
    expect(total, value.query).toBe(value.count);
  }
});

// The corpora above have no translations.
test("the concordance request of every likely translation and searched word returns that many lines", async () => {
  const [cells] = await fc.sample(createArrayArbitrary(createArrayArbitrary(sentences, 3, 3), 12, 12), {
    seed: 3,
    numRuns: 1,
  });
  const table = cells.map((row) => row.map((cell, i) => (cell.length === 2 + i ? "" : toPlainText(cell))).join("\t"));
  const options = { languageColumns: ["en", "fr", "de"], limits: { words: 40 } };
  const app = await createTestCorpus({ "a.tsv": ["en\tfr\tde", ...table].join("\n") }, options);
  const counts = [];
  for (const request of [
    { query: "sea" },
    { query: "the *", scope: { where: [{ field: "language", is: ["en"] }] }, alignedLanguage: "de" },
    {
      query: "the",
      scope: { position: { from: 0.3 } },
      sample: 20,
      steps: [{ aligned: { query: "ete", exclude: true } }],
    },
  ]) {
    const result = await app.translations(request);
    for (const { word, count } of result.rows) counts.push([count, getTranslationLines(result, word)]);
  }
  const passages = await app.searchPassages({
    text: "Été, sea, 1850",
    scope: { position: { to: 0.6 } },
    passageWords: 10,
  });
  for (const { word, count } of passages.terms)
    counts.push([count, lines.getWordLines(lines.getResultRequest(passages), [word])]);
  expect(counts.length).toBeGreaterThan(20);
  for (const [count, request] of counts)
    expect((await app.carrel.concordance({ ...request, limit: 0 })).total).toBe(count);
});

// Every count of an entity, a code or a dictionary links to exactly the lines that it counts.
import { expect, test } from "vitest";
import { createTestCorpus } from "../engine/testing/engine";
import { createCodedWordSearch, createPassageSearch } from "./views/coding/requests";
import { getSharedPassageLines } from "./components/categories/pair-lines";
import { getCategoryLines } from "./views/dictionaries/editor/lines";
import { PLAY } from "../features/networks/testing/play";
import { getMentionsLink, getPassagesLink } from "./views/networks/links";

test("every count of an entity, a node and an edge opens that many lines or passages", async () => {
  const app = await createTestCorpus({ "ferry.xml": PLAY }, { limits: { words: 16 } });
  await app.mergeEntities({ ids: ["speakers:cook@ferry.xml"], into: "speakers:ada@ferry.xml" });
  await app.mergeEntities({ ids: ["markup:#ada", "markup:person:dora"], into: "markup:#ben" });
  const series = [{ name: "is", search: { query: "is|has" } }];
  const counts = [];
  for (const [source, passage, scope] of [
    ["speakers", "scene", {}],
    ["speakers", "act", { position: { from: 0.3 } }],
    ["markup", "s", { where: [{ span: "speech", field: "speaker", is: ["Ada", "Cook"] }] }],
    ["markup", 12, { position: { to: 0.8 } }],
  ]) {
    const entities = await app.entities({ source, scope });
    for (const { id, count } of entities.rows) counts.push([count, getMentionsLink(entities, id)]);
    const layout = await app.networkLayout({ source, series, passage, scope });
    for (const { id, count, passages } of layout.nodes)
      counts.push([count, getMentionsLink(layout, id)], [passages, getPassagesLink(layout, [id])]);
    for (const [a, b, weight] of layout.edges)
      counts.push([weight, getPassagesLink(layout, [layout.nodes[a].id, layout.nodes[b].id])]);
  }
  expect(counts.length).toBeGreaterThan(60);
  for (const [count, { view, request }] of counts)
    expect((await app.carrel[view === "concordance" ? view : "networkPassages"](request)).total).toBe(count);
});

test("every count of a code opens that many lines", async () => {
  const app = await createTestCorpus({ "ferry.xml": PLAY }, { limits: { words: 16 } });
  const names = ['"a.*" \\ (b)', '"A.*" \\ (b)'];
  await app.codeHits({ query: "is|has", code: names[0], unit: "sentence" });
  await app.codeHits({ query: "* * is|* * * the", code: names[0], coder: "Bob" });
  await app.codeHits({ query: "the * *", code: names[1] });
  const counts = [];
  for (const scope of [
    {},
    { position: { from: 0.3 } },
    { where: [{ span: "speech", field: "speaker", is: ["Ada"] }] },
  ]) {
    for (const { name, passages, words } of (await app.codeCounts({ scope })).rows)
      counts.push([passages, scope, createPassageSearch(name)], [words, scope, createCodedWordSearch(name)]);
  }
  const series = [createPassageSearch, createCodedWordSearch].map((create) => ({
    name: "code",
    search: create(names[0]),
  }));
  for (const grouping of [{ parts: 7 }, { span: "speech", field: "speaker" }])
    for (const { scope, values } of (await app.categoryTable({ series, ...grouping })).points)
      counts.push(...values.map(({ hits }, index) => [hits, scope, series[index].search]));
  expect(counts.filter(([count]) => count > 0).length).toBeGreaterThan(20);
  for (const [count, scope, search] of counts)
    expect((await app.concordance({ scope, ...search, limit: 0 })).total).toBe(count);
});

test("every count of a dictionary opens that many lines", async () => {
  const app = await createTestCorpus(
    { "a.xml": PLAY, "b.txt": "The river is the river.\n\nIs it? It is." },
    { limits: { words: 16 } },
  );
  const categories = [
    { path: ["A"], entries: [{ text: "the *" }, { text: "is" }, { text: "is the", exclude: true }] },
    { path: ["A", "B"], entries: [{ text: '[] "\\."', cql: true }] },
    { path: ["C"], entries: [{ text: "*e*" }, { text: "i*" }] },
  ];
  await app.createDictionary({ dictionary: "D", content: { categories } });
  const series = ["D/A", "D/A/B", "D/C"].map((name) => ({ name, search: { query: name, syntax: "category" } }));
  const counts = [];
  for (const scope of [{}, { position: { from: 0.3 } }, { containing: { search: { query: "is" }, unit: "s" } }]) {
    const result = await app.countDictionary({ dictionary: "D", scope });
    for (const { path, hits, entries } of result.categories)
      counts.push(
        [hits, getCategoryLines(result, path)],
        ...entries.map((entry) => [entry.hits, getCategoryLines(result, path, entry.text)]),
      );
    for (const grouping of [{}, { parts: 3 }, { span: "speech", field: "speaker" }])
      for (const point of (await app.categoryTable({ series, scope, ...grouping })).points)
        counts.push(...point.values.map(({ hits }, index) => [hits, { scope: point.scope, ...series[index].search }]));
    for (const unit of ["s", "p", "document"]) {
      const { rows, method } = await app.categoryCooccurrence({ series, scope, unit });
      for (const { first, second, firstHits, secondHits } of rows)
        counts.push(
          [firstHits, getSharedPassageLines(method.request, first, second)],
          [secondHits, getSharedPassageLines(method.request, second, first)],
        );
    }
  }
  expect(counts.filter(([count]) => count > 0).length).toBeGreaterThan(100);
  for (const [count, request] of counts) expect((await app.concordance({ ...request, limit: 0 })).total).toBe(count);
});

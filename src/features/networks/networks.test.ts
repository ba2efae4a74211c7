import * as fc from "fast-check";
import { SaxesParser } from "saxes";
import { describe, expect, it } from "vitest";
import { createTestCorpus } from "../../engine/testing/engine";
import { PLAY } from "./testing/play";

const speakers = { source: "speakers" };
const formatEdges = ({ rows }) => rows.map((row) => `${row.sourceName}–${row.targetName} ${row.weight}`).sort();
const importPlay = (options?) => createTestCorpus({ "ferry.xml": PLAY }, options);

describe("a network of speakers", () => {
  it.each([undefined, { words: 8 }])("links those who share a scene, with shard limits %j", async (limits) => {
    const play = await importPlay({ limits });
    expect(formatEdges(await play.networkEdges(speakers))).toEqual([
      "A Stranger–Dora 1",
      "Ada–Ben 2",
      "Ada–Cook 1",
      "Ben–Cook 1",
      "Cook–A Stranger 1",
    ]);
    const { rows } = await play.networkNodes({ ...speakers, sortBy: "count" });
    expect(
      rows.map((row) => [row.name, row.count, row.passages, row.degree, row.weightedDegree, row.community]),
    ).toEqual([
      ["Ada", 3, 2, 2, 3, 1],
      ["Ben", 2, 2, 2, 3, 1],
      ["Cook", 2, 2, 3, 3, 1],
      ["A Stranger", 2, 2, 2, 2, 2],
      ["Chorus", 1, 1, 0, 0, 3],
      ["Dora", 1, 1, 1, 1, 2],
    ]);
    // Of the 10 pairs of other nodes, Cook separates 2 × 2 and the stranger 3 × 1.
    expect(rows.map((row) => row.betweenness)).toEqual([0, 0, 0.4, 0.3, 0, 0]);
  });

  it("uses the innermost span of another kind, and reports the speeches outside any", async () => {
    const play = await importPlay();
    expect(formatEdges(await play.networkEdges({ ...speakers, passage: "div" }))).not.toContain("Ben–Cook 1");
    const byAct = await play.networkEdges({ ...speakers, passage: "act" });
    expect(formatEdges(byAct)).toEqual(expect.arrayContaining(["Ada–Ben 1", "Cook–Dora 1"]));
    expect(byAct.method.notices).toEqual([expect.stringMatching(/no “act” span.* 1\.$/)]);
  });

  it("lists an edge's scenes with their citations", async () => {
    const play = await importPlay();
    const nodes = ["speakers:ada@ferry.xml", "speakers:ben@ferry.xml"];
    const { rows, names } = await play.networkPassages({ ...speakers, nodes });
    expect(names).toEqual(["Ada", "Ben"]);
    expect(rows.map((row) => row.citation)).toEqual(["Act One · The quay · Ben", "Act One · The galley · Ben"]);
  });

  it("keeps the speakers of two plays apart until they are merged", async () => {
    const plays = await createTestCorpus({ "one.xml": PLAY, "two.xml": PLAY.replace("Good.", "Fine.") });
    expect(formatEdges(await plays.networkEdges(speakers))).toContain("Ada (two)–Ben (two) 2");
    for (const id of ["ada", "ben"])
      await plays.mergeEntities({ ids: [`speakers:${id}@two.xml`], into: `speakers:${id}@one.xml` });
    expect(formatEdges(await plays.networkEdges(speakers))).toContain("Ada (one)–Ben (one) 4");
  });

  it("says how many nodes maxNodes left out, and rejects a request without nodes", async () => {
    const play = await importPlay();
    const sizes = { nodeCount: 2, candidateCount: 6, edgeCount: 1 };
    expect(await play.networkLayout({ ...speakers, maxNodes: 2 })).toMatchObject({ ...sizes, edges: [[0, 1, 2]] });
    expect(await play.networkLayout({ ...speakers, kinds: ["place"] })).toMatchObject({ nodes: [], edges: [] });
    await expect(play.networkNodes({})).rejects.toMatchObject({ code: "NETWORK_WITHOUT_NODES" });
  });
});

describe("a network of searches", () => {
  const createList = (item, maxLength) => fc.array(item, { minLength: 1, maxLength, size: "max" });
  const WORDS = ["Ann", "Bob", "Cy", "Di", "Eve", "Flo"];
  const documents = createList(createList(createList(createList(fc.constantFrom(...WORDS), 3), 2), 3), 2);
  const series = WORDS.map((name) => ({ name, search: { query: name } }));

  /** Enumerates every shortest path. */
  function computeBetweenness(names, isLinked) {
    const sums = Object.fromEntries(names.map((name) => [name, 0]));
    for (const [source, target] of names.flatMap((a) => names.filter((b) => a < b).map((b) => [a, b]))) {
      let paths = [[source]];
      while (paths.length > 0 && !paths.some((path) => path.at(-1) === target))
        paths = paths.flatMap((path) =>
          names.filter((next) => !path.includes(next) && isLinked(path.at(-1), next)).map((next) => [...path, next]),
        );
      const shortest = paths.filter((path) => path.at(-1) === target);
      for (const name of shortest.flatMap((path) => path.slice(1, -1)))
        sums[name] += 2 / shortest.length / (names.length - 1) / (names.length - 2);
    }
    return sums;
  }

  it("equals a direct count of sentences, paragraphs and documents", async () => {
    const property = fc.asyncProperty(documents, fc.constantFrom("s", "p", "document"), async (texts, passage) => {
      const toText = (paragraphs) =>
        paragraphs.map((sentences) => sentences.map((words) => `${words.join(" ")}!`).join(" ")).join("\n\n");
      const files = Object.fromEntries(texts.map((text, i) => [`${i}.txt`, toText(text)]));
      const corpus = await createTestCorpus(files, { limits: { words: 4 } });
      const passages = texts.flat({ s: 2, p: 1, document: 0 }[passage]).map((part: any) => part.flat(2));
      const countShared = (a, b) => passages.filter((words) => words.includes(a) && words.includes(b)).length;
      const { nodes, edges } = await corpus.networkLayout({ series, passage });
      const names = nodes.map(({ name }) => name);
      expect(names.toSorted()).toEqual(WORDS.filter((word) => countShared(word, word) > 0));
      for (const [a, b, weight] of edges) expect(weight).toBe(countShared(names[a], names[b]));
      const betweenness = computeBetweenness(names, countShared);
      for (const node of nodes) {
        expect(node.passages).toBe(countShared(node.name, node.name));
        expect(node.degree).toBe(names.filter((name) => countShared(node.name, name) > 0).length - 1);
        expect(node.betweenness).toBeCloseTo(betweenness[node.name], 12);
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 12 });
  });

  it("cuts each document into windows", async () => {
    const corpus = await createTestCorpus({ "a.txt": "Ann Bob x x Cy Di x x x Ann", "b.txt": "Eve" });
    const edges = ["Ann–Bob 1", "Ann–Cy 1", "Ann–Di 1", "Bob–Cy 1"];
    expect(formatEdges(await corpus.networkEdges({ series, passage: 5 }))).toEqual(edges);
    const { rows } = await corpus.networkPassages({ series, passage: 5, nodes: ["search:Ann", "search:Di"] });
    const marks = [
      { start: 0, end: 2 },
      { start: 9, end: 12 },
    ];
    expect(rows).toMatchObject([{ position: 5, length: 5, excerpt: "Di x x x Ann", marks }]);
  });
});

describe("the exports", () => {
  it("keep a name as text in GEXF and CSV", async () => {
    const play = await importPlay();
    const name = `=<b a="1">&'`;
    await play.editEntities({ ids: ["speakers:ada@ferry.xml"], name });
    const [parser, elements] = [new SaxesParser(), [] as any[]];
    parser.on("opentag", (element) => elements.push({ element: element.name, ...element.attributes }));
    parser.write(await (await play.exportNetwork(speakers)).text()).close();
    const [source, target] = ["speakers:ada@ferry.xml", "speakers:ben@ferry.xml"];
    expect(elements).toContainEqual({ element: "node", id: source, label: name });
    expect(elements).toContainEqual({ element: "edge", id: "0", source, target, weight: "2" });
    expect(elements.filter(({ element }) => element === "edge")).toHaveLength(5);

    const exportLines = async (call) =>
      (await (await play.carrel.exportTable({ call, request: { corpus: play.corpus, ...speakers } })).text()).split(
        "\r\n",
      );
    expect((await exportLines("networkEdges")).slice(0, 2)).toEqual([
      "Source,Target,Type,Weight,sourceName,targetName",
      `${source},${target},Undirected,2,"'=<b a=""1"">&'",Ben`,
    ]);
    expect((await exportLines("networkNodes"))[0]).toMatch(/^Id,Label,kind,/);
  });
});

// A short study of ten addresses and a scan: the calls whose results are compared, and the views that show them.
export const corpus = "Addresses";

/** Runs in the page. `scan` is a PDF in Base64. */
export async function importStudy({ corpus, scan }) {
  const { carrel } = window;
  const lines = (await (await fetch("samples/state-of-the-union.jsonl")).text()).split("\n", 10);
  const files = [{ path: "addresses.jsonl", data: new Blob([lines.join("\n")]) }];
  await carrel.importFiles({ corpus, files, textColumn: "text", rules: { annotate: true } });
  const data = new Blob([Uint8Array.fromBase64(scan)]);
  await carrel.importFiles({ corpus: "Scan", files: [{ path: "pages.pdf", data }], storePageImages: true });
}

const categories = [
  { path: ["War"], entries: [{ text: "war*" }, { text: "militia" }] },
  { path: ["Trade"], entries: [{ text: "commerc*" }, { text: "public debt" }] },
];

/** These store what the calls below read. */
export const EDITS = {
  createDictionary: { dictionary: "Themes", content: { categories } },
  codeHits: { query: "militia", code: "Defence", unit: "sentence" },
};

const reuse = { minWords: 8 };
const network = { source: "tags", passage: "s", minCount: 3 };

export const CALLS = {
  words: { scope: { attribute: "lemma" } },
  concordance: { query: '[pos="ADJ"] [lemma="nation"]', syntax: "cql", sort: ["R1"] },
  collocates: { query: "public" },
  keywords: { scope: { documents: [0, 1, 2] } },
  wordSketch: { word: "law" },
  thesaurus: { word: "law" },
  terms: {},
  documentDistances: {},
  styleClusters: {},
  findReuse: reuse,
  searchPassages: { text: "peace with the Indian tribes" },
  categoryTable: { series: [{ name: "War", search: { query: "Themes/War", syntax: "category" } }] },
  countDictionary: { dictionary: "Themes" },
  codeCounts: {},
  entities: { source: "tags" },
  networkNodes: network,
  networkEdges: network,
  networkLayout: network,
};

/** These have shaders, and exact results. */
export const GPU_CALLS = {
  ngrams: { n: 3 },
  cooccurrences: {},
  collocates: CALLS.collocates,
  concordance: CALLS.concordance,
  findReuse: reuse,
};

/** Each view's request, and a selector and text of an element that it must show. */
export const VIEWS = {
  sketch: [{ word: "law" }, "h3", "Nouns that modify it"],
  sentence: [{ document: 0, position: 20 }, "svg text", "nsubj"],
  terms: [{}, '[role="row"]', "public debt"],
  stylometry: [{ classBy: { field: "name" } }, "svg text", "Adams"],
  reuse: [reuse, '[role="row"]', "commissioners"],
  "reuse-pair": [reuse, "mark", "Britannic"],
  trends: [{ searches: [{ query: "peace" }], field: "year" }, "svg text", "1794"],
  word: [{ query: "public" }, "a", "redemption"],
  reader: [{ corpus: "Scan", document: 0, search: { query: "whale" } }, '[data-box="hit"]', ""],
  dictionaries: [{ dictionary: "Themes" }, "*", "Trade"],
  coding: [{}, '[role="row"]', "Defence"],
  entities: [{ source: "tags" }, '[role="row"]', "Congress"],
  network: [network, "svg text", "Congress"],
  storage: [{}, "button", "Save everything"],
};

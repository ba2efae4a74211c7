import { expect, test } from "vitest";
import { createTestCorpus } from "./testing/engine";

const corpus = await createTestCorpus(["a b"]);
const query = "a";

test.each([
  ["concordance", { query, context: 1000 }, '"context" must be at most 200, not 1000.'],
  ["concordance", { query, sample: 1.5 }, '"sample" must be a whole number, not 1.5.'],
  ["concordance", { query: 5 }, '"query" must be text, not 5.'],
  ["concordance", {}, '"query" is missing.'],
  ["concordance", { query, syntax: "sql" }, '"syntax" must be "simple", "cql", "category" or "entity", not "sql".'],
  ["concordance", { query, sortt: [] }, 'The request has no field "sortt".'],
  ["concordance", { query, steps: [{ sample: -1 }] }, '"steps[0].sample" must be at least 0, not -1.'],
  [
    "concordance",
    { query, steps: [{ near: { query, after: 300 } }] },
    '"steps[0].near.after" must be at most 200, not 300.',
  ],
  ["concordance", { query, sort: ["L1", "L2", "L3", "L4"] }, '"sort" must have at most 3 items, not 4.'],
  ["keywords", { against: "all" }, '"against" must be "rest" or an object, not "all".'],
  ["renameCorpus", { to: " " }, '"to" must not be empty.'],
  ["setLabel", { lines: [], label: "x".repeat(120) }, '"label" must have at most 100 characters, not 120.'],
  ["trainEmbeddings", { model: "m", rate: 0 }, '"rate" must be more than 0, not 0.'],
])("%s rejects %j with a message that names the invalid field", async (call, request, message) => {
  await expect(corpus[call](request)).rejects.toMatchObject({ message: `Cannot run ${call}. ${message}` });
});

test("the engine reports a request that overflows the stack as nested too deeply", async () => {
  let scope = {};
  for (let depth = 0; depth < 20_000; depth++) scope = { except: scope };
  await expect(corpus.words({ scope })).rejects.toThrow("Cannot run words: its input is nested too deeply.");
});

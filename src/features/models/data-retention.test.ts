// User data is never replaced irreversibly by default.
import { describe, expect, test, vi } from "vitest";
import { Cache } from "../../core/corpus/cache";
import { getDatabase } from "../../core/storage/database";
import { collectIfIdle } from "../../core/storage/locks";
import { generateTopicTexts } from "../topics/testing/planted";
import { parseFragment, toFragment } from "../../ui/utils/fragment";
import { createTestCorpus } from "../../engine/testing/engine";
import { records } from "../../core/storage/records";
import { createRegistry } from "../../engine/registry";
import { features } from "..";

const TOPICS = { model: "m", topics: 4, iterations: 10 };
const createCorpus = () => createTestCorpus(generateTopicTexts(20));
const describeModels = async (app) =>
  (await app.listModels()).map(({ name, description }) => `${name}: ${description.split(",")[0]}`);

describe("a model whose name is in use", () => {
  test.each([
    [undefined, "m", ["m: 3 topics", "m (previous): 4 topics"]],
    ["rename-new", "m (2)", ["m: 4 topics", "m (2): 3 topics"]],
    ["replace", "m", ["m: 3 topics"]],
  ])("with onConflict %s is stored as %s", async (onConflict, model, expected) => {
    const app = await createCorpus();
    await app.trainTopics(TOPICS);
    expect(await app.trainTopics({ ...TOPICS, topics: 3, onConflict })).toMatchObject({ model });
    expect(await describeModels(app)).toEqual(expected);
  });

  test("preserves the earlier model with its topic names and pins, whatever the new model's kind", async () => {
    const app = await createCorpus();
    await app.trainTopics(TOPICS);
    await app.nameTopic({ model: "m", topic: 1, name: "Ships" });
    const { rows } = await app.topics({ model: "m" });
    const addPin = (request) =>
      app.addPin({ title: "t", note: "", link: toFragment("topic", request), exhibits: [], methods: [] });
    await addPin({ model: "m", query: '"model":"m"' });
    await addPin({ topic: { model: "m", number: 1 }, model: "m2", other: "m" });

    const { method } = await app.trainEmbeddings({ model: "m", dimensions: 4 });
    expect(method.notices).toEqual(['The earlier model "m" is kept as "m (previous)".']);
    const file = { path: "v.txt", data: new Blob(["ship 1 0\nsail 0 1\n"]) };
    await app.importEmbeddings({ model: "m", file });
    await collectIfIdle();

    expect(await describeModels(app)).toEqual([
      "m: From a file",
      "m (previous): 4 topics",
      "m (previous) (2): PPMI-SVD",
    ]);
    expect((await app.topics({ model: "m (previous)" })).rows).toEqual(rows);
    expect((await app.listPins()).map(({ link }) => parseFragment(link).request)).toEqual([
      { model: "m (previous)", query: '"model":"m"' },
      { topic: { model: "m (previous)", number: 1 }, model: "m2", other: "m (previous)" },
    ]);
  });

  test.each([
    [undefined, ["m: PPMI-SVD", "m (previous): 4 topics"]],
    ["rename-new", ["m: 4 topics", "m (2): PPMI-SVD"]],
  ])("by another tab during training, with onConflict %s, preserves both models", async (onConflict, expected) => {
    const app = await createCorpus();
    await app.trainEmbeddings({ model: "source", dimensions: 4 });
    // Each tab has its own copy of the engine's modules, and so does not know of the other's trainings.
    vi.resetModules();
    const { runWithCheckpoints } = await import("../../engine/training");
    const { openModel } = await import("../../engine/model-store");
    const job: any = {
      signal: new AbortController().signal,
      notices: new Set(),
      records,
      registry: createRegistry(features),
      resources: { cache: new Cache(1 << 20) },
    };
    const { model, corpus } = await openModel({ corpus: app.corpus, model: "source" }, "vectors", job);
    const subject = { manifest: corpus.manifest, model: "m", onConflict: onConflict ?? "rename-existing" };
    await runWithCheckpoints(subject, job, async (checkpoints) => {
      await app.trainTopics(TOPICS);
      await checkpoints.store(true, async () => model);
    });
    expect(await describeModels(app)).toEqual([...expected, "source: PPMI-SVD"]);
  });
});

test("a deleted model's pins do not open a later model of its name", async () => {
  const app = await createCorpus();
  await app.trainTopics(TOPICS);
  await app.addPin({ title: "t", note: "", link: toFragment("topic", { model: "m" }), exhibits: [], methods: [] });
  await app.deleteModel({ model: "m" });
  expect(parseFragment((await app.listPins())[0].link).request).toEqual({ model: "m (deleted)" });
});

describe("the stop list", () => {
  test("is recorded in a model's method as it was at training time", async () => {
    const app = await createCorpus();
    await app.setStopWords({ words: ["the", "ship"] });
    const { method } = await app.trainTopics(TOPICS);
    await app.setStopWords({ words: ["sail"] });
    await app.continueTopics({ model: "m", iterations: 1 });
    expect(method.request.stopWords).toEqual(["the", "ship"]);
    expect(await app.topics({ model: "m" })).toMatchObject({
      stopWords: ["the", "ship"],
      method: { formulas: { "stop list": "the ship" } },
    });
  });

  test("gains addStopWords only when the model is stored", async () => {
    const app = await createCorpus();
    await app.setStopWords({ words: ["the"] });
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === "Sampling topics" && controller.abort();
    const request = { ...TOPICS, addStopWords: ["ship"] };
    await expect(
      app.trainTopics({ ...request, iterations: 100_000 }, { signal: controller.signal, onProgress }),
    ).rejects.toThrow("abort");
    expect((await app.stopWords()).words).toEqual(["the"]);

    await app.trainTopics(request);
    expect((await app.stopWords()).words).toEqual(["the", "ship"]);
    expect((await app.topics({ model: "m", words: 100 })).rows.flatMap(({ words }) => words)).not.toContain("ship");
  });

  test("can be restored after a reset to the language's default, also from a project file", async () => {
    const app = await createCorpus();
    await app.setStopWords({ words: ["mine", "own"] });
    expect(await app.setStopWords({})).toMatchObject({ edited: false, previous: ["mine", "own"] });
    const { words } = await app.stopWords();
    expect((await app.setStopWords({ words: [...words, "ship"] })).previous).toEqual(["mine", "own"]);

    const { file } = await app.carrel.exportProject({ corpora: [app.corpus] });
    const [{ name: corpus }] = await app.carrel.openProject({ file });
    const { previous } = await app.carrel.stopWords({ corpus });
    expect(await app.carrel.setStopWords({ corpus, words: previous })).toEqual({
      words: ["mine", "own"],
      edited: true,
      previous: [...words, "ship"],
    });
  });
});

test("continueTopics preserves check results and the sweep at which they were run", async () => {
  const app = await createCorpus();
  await app.trainTopics(TOPICS);
  const { rows: stability } = await app.topicStability({ model: "m", seeds: 1 });
  await app.continueTopics({ model: "m", iterations: 5 });
  const { rows: comparison } = await app.compareTopics({ model: "m", topics: [2] });
  await app.continueTopics({ model: "m", iterations: 5 });
  expect(await app.topics({ model: "m" })).toMatchObject({
    sweeps: 20,
    stability: { rows: stability },
    comparison,
    checkSweeps: { stability: 10, comparison: 15 },
  });
});

test("exportProject includes models of removed documents with includeRemovedText", async () => {
  const app = await createCorpus();
  await app.trainTopics(TOPICS);
  await app.removeDocuments({ ids: [3] });
  const corpora = [app.corpus];
  expect((await app.carrel.exportProject({ corpora })).omitted).toMatchObject([{ kind: "model", name: "m" }]);

  const { file, omitted } = await app.carrel.exportProject({ corpora, includeRemovedText: true });
  const { rows } = await app.topics({ model: "m" });
  await app.deleteCorpus();
  await app.carrel.openProject({ file });
  expect([omitted, (await app.topics({ model: "m" })).rows]).toEqual([[], rows]);
  expect((await app.passage({ document: 3, model: "m" })).text).toBe(generateTopicTexts(20)[3]);
  expect(await app.checkCorpus()).toMatchObject({ whole: true });
});

test("deleteCorpus frees the corpus's records before it resolves", async () => {
  const countRecords = async () => (await getDatabase()).count("records");
  await collectIfIdle();
  const before = await countRecords();
  const app = await createCorpus();
  await app.trainTopics(TOPICS);
  await app.deleteCorpus();
  expect(await countRecords()).toBe(before);
});

import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { GpuError } from "../../../core/compute/backend";
import { createCpuBackend } from "../../../core/compute/cpu/backend";
import { createInputFiles } from "../../importing/testing/corpus";
import { generateTopicTexts, THEMES } from "../testing/planted";
import { ComputeResources } from "../../../engine/compute-resources";
import { createTestCorpus, createTestCarrel } from "../../../engine/testing/engine";

const SETTINGS = { model: "m", topics: 4, iterations: 85, chunkWords: 50 };
const TEXTS = [...generateTopicTexts(), "", "the of"];

const exportState = async (app, model = "m") =>
  gunzipSync(await (await app.exportModel({ model, format: "mallet-state" })).arrayBuffer()).toString();

async function createTrainedCorpus(texts = TEXTS, settings = {}, options = {}) {
  const app = await createTestCorpus(texts, options);
  await app.trainTopics({ ...SETTINGS, ...settings });
  return app;
}

/** Mocks a GPU sampler that fails after `sweep`. Later jobs use the CPU. A checkpoint is always due. */
function loseGpuAt(sweep, { fallBack }) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  return vi.spyOn(ComputeResources.prototype, "compute").mockImplementationOnce(async ({ pool }, _request, job) => {
    const cpu = createCpuBackend(pool);
    async function openSampler(...args) {
      const sampler = await cpu.openSampler(...args);
      const run = (first, end, priors) => {
        now += 10_000;
        return end > sweep ? Promise.reject(new GpuError("GPU_FAILED", "lost")) : sampler.sweep(first, end, priors);
      };
      return new Proxy(sampler, { get: (_, name) => (name === "sweep" ? run : sampler[name]?.bind(sampler)) });
    }
    return job({ ...cpu, name: "gpu", openSampler }).catch((error) => (fallBack ? job(cpu) : Promise.reject(error)));
  });
}

test("trainTopics recovers the planted topics and optimises the priors", async () => {
  const app = await createTrainedCorpus();
  const { rows } = await app.topics({ model: "m" });
  for (const theme of THEMES) {
    const { topic, tokens } = rows.find(({ words }) => theme.includes(words[0]));
    const themeRows = (await app.topicWords({ model: "m", topic })).rows.filter(({ word }) => theme.includes(word));
    expect(themeRows).toHaveLength(8);
    expect(themeRows.reduce((sum, { count }) => sum + count, 0)).toBeGreaterThan(0.9 * tokens);
  }
  expect(new Set(rows.map(({ alpha }) => alpha)).size).toBe(4);
});

describe("topic training produces the same state as an uninterrupted run", async () => {
  const expectedState = await exportState(await createTrainedCorpus());

  test("when continued before and after the burn-in", async () => {
    const app = await createTrainedCorpus(TEXTS, { iterations: 33 });
    await app.continueTopics({ model: "m", iterations: 27 });
    await app.continueTopics({ model: "m", iterations: 25 });
    expect(await exportState(app)).toBe(expectedState);
  });

  test("when paused and resumed by another engine", async () => {
    const app = await createTestCorpus(TEXTS);
    const onProgress = ({ partial }) => partial && void app.pauseTopics({ model: "m" });
    const { finished, sweeps } = await app.trainTopics({ ...SETTINGS, iterations: 100_000 }, { onProgress });
    expect(finished).toBe(false);
    await createTestCarrel().continueTopics({ corpus: app.corpus, model: "m", iterations: 21 });
    expect(await exportState(app)).toBe(
      await exportState(await createTrainedCorpus(TEXTS, { iterations: sweeps + 21 })),
    );
  });

  test.each([0.03, 0.06])("when its tokens are stored in many shards, in %d MB", async (memoryMB) => {
    const app = await createTrainedCorpus(TEXTS, {}, { memoryMB, limits: { words: 700 } });
    expect(await exportState(app)).toBe(expectedState);
  });

  test("when the files are imported in reverse order", async () => {
    const texts = Object.fromEntries(
      createInputFiles(TEXTS)
        .map(({ path }, index) => [path, TEXTS[index]])
        .reverse(),
    );
    expect(await exportState(await createTrainedCorpus(texts, {}, { limits: { words: 100 } }))).toBe(expectedState);
  });

  test("when it falls back to the CPU after the GPU is lost", async () => {
    const spy = loseGpuAt(64, { fallBack: true });
    const app = await createTestCorpus(TEXTS);
    expect((await app.trainTopics(SETTINGS)).method.backend).toBe("cpu");
    spy.mockRestore();
    expect(await exportState(app)).toBe(expectedState);
  });

  test("when resumed from a checkpoint after a failure", async () => {
    const spy = loseGpuAt(64, { fallBack: false });
    const app = await createTestCorpus(TEXTS);
    await expect(app.trainTopics(SETTINGS)).rejects.toThrow("lost");
    spy.mockRestore();
    expect(await app.listModels()).toMatchObject([{ finished: false, description: "4 topics, 60 of 85 sweeps" }]);
    await app.continueTopics({ model: "m" });
    expect(await exportState(app)).toBe(expectedState);
  });
});

test("cancelling trainTopics preserves the model that it would have replaced", async () => {
  const app = await createTrainedCorpus();
  const before = await exportState(app);
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: ({ partial }) => partial && controller.abort() };
  await expect(app.trainTopics({ ...SETTINGS, seed: 2 }, options)).rejects.toThrow(/abort/i);
  expect(await app.listModels()).toHaveLength(1);
  expect(await exportState(app)).toBe(before);
});

test("previewTopics accounts for every token, and its retained words match the model's", async () => {
  const app = await createTestCorpus([...TEXTS, "unicorn"]);
  const { kept, dropped, passages } = await app.previewTopics({ chunkWords: 50, dropTop: 1 });
  expect(dropped.map(({ reason, types }) => [reason, types])).toEqual([
    ["stop words", 2],
    ["commonest", 1],
    ["rare", 1],
  ]);
  expect(dropped.reduce((sum, { tokens }) => sum + tokens, kept.tokens)).toBe((await app.summary()).tokens);
  const { method } = await app.trainTopics({ ...SETTINGS, iterations: 1, dropTop: 1 });
  expect(method.sizes).toMatchObject({ passages, "words in the model": kept.tokens, "types in the model": 31 });
});

test("previewTopics drops names from books, and raises maxShare for longer passages", async () => {
  const app = await createTestCorpus(["Emma walked home and the rain fell on 12 roofs. ".repeat(7000)]);
  const { method, dropped } = await app.previewTopics({});
  expect(method.request.maxShare).toBe(0.2);
  expect(dropped.slice(1, 3)).toMatchObject([
    { reason: "numbers", commonest: ["12"] },
    { reason: "names", commonest: ["emma"] },
  ]);
  expect((await app.previewTopics({ chunkWords: 600 })).method.request.maxShare).toBe(0.36);
});

test("passages can be paragraphs or whole documents", async () => {
  const app = await createTestCorpus(["ship sail\n\nship mast\n\nsail", "mast"]);
  expect((await app.previewTopics({ chunkBy: "paragraphs" })).passages).toBe(4);
  expect((await app.previewTopics({ chunkBy: "documents" })).passages).toBe(2);
});

test("trainTopics can model only the lemmas of nouns", async () => {
  const rows = [
    ["Ships", "ship", "NOUN"],
    ["sail", "sail", "VERB"],
    ["sails", "sail", "NOUN"],
    ["ship", "ship", "VERB"],
  ];
  const conllu = rows.map((row, index) => [index + 1, ...row, ...Array(6).fill("_")].join("\t")).join("\n");
  const app = await createTrainedCorpus(
    { "a.conllu": `${conllu}\n\n` },
    { scope: { attribute: "lemma" }, partsOfSpeech: ["NOUN"], minCount: 1 },
  );
  expect(await (await app.exportModel({ model: "m", format: "mallet-input" })).text()).toBe("a.conllu\tX\tship sail\n");
});

test("trainTopics rejects an empty vocabulary but accepts fewer words than topics", async () => {
  await expect(createTrainedCorpus(["the of the"])).rejects.toThrow("No word is left");
  const { rows } = await (await createTrainedCorpus(["ship ship sail sail"], { topics: 1000 })).topics({ model: "m" });
  expect(rows.reduce((sum, { tokens }) => sum + tokens, 0)).toBe(4);
  expect(rows.every(({ alpha }) => alpha > 0)).toBe(true);
});

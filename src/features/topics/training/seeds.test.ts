import { expect, it } from "vitest";
import { createTestCorpus } from "../../../engine/testing/engine";

const TEXTS = ["ship sail wave storm the", "corn plough field storm the", "king crown court storm the"].flatMap(
  (words) => Array.from({ length: 4 }, (_, index) => `${words} `.repeat(3 + index)),
);
const toCategory = (name, ...texts) => ({ path: name.split("/"), entries: texts.map((text) => ({ text })) });

it("keeps every token of a category's words in its topic, and draws their neighbours there", async () => {
  const corpus = await createTestCorpus([...TEXTS, "shipwreck"]);
  const categories = [
    toCategory("Absent", "zebra"),
    toCategory("Farm", "corn", "storm", "the", "king crown"),
    toCategory("Sea", "storm"),
    toCategory("Sea/Ships", "ship*"),
  ];
  await corpus.createDictionary({ dictionary: "D", content: { categories } });
  const settings = { seedDictionary: "D", chunkBy: "documents" };
  const { seeds, sharedSeeds } = await corpus.previewTopics(settings);
  expect([...seeds, sharedSeeds].map(({ commonest }) => commonest)).toEqual([
    [],
    ["corn"],
    ["ship", "shipwreck"],
    ["storm"],
  ]);

  await corpus.trainTopics({ ...settings, model: "m", topics: 3, iterations: 40, alphaSum: 0.3 });
  await corpus.deleteDictionary({ dictionary: "D" });
  await corpus.continueTopics({ model: "m", iterations: 5 });
  const countTokens = async (query, number) =>
    (await corpus.concordance({ query, topic: { model: "m", number } })).total;
  expect([await countTokens("corn", 0), await countTokens("ship*", 1)]).toEqual([18, 19]);
  expect(Math.min(await countTokens("plough", 0), await countTokens("sail", 1))).toBeGreaterThan(15);
  const overview = await corpus.topics({ model: "m" });
  expect(overview.rows.map(({ name }) => name)).toEqual(["Farm", "Sea", ""]);
  expect(overview.settings.seeds).toEqual([
    { name: "Farm", words: ["corn"] },
    { name: "Sea", words: ["ship", "shipwreck"] },
  ]);
});

it("refuses fewer topics than seeds", async () => {
  const corpus = await createTestCorpus(TEXTS);
  const seeds = ["ship", "corn", "king"].map((name) => ({ name, words: [name] }));
  await expect(corpus.trainTopics({ model: "m", topics: 2, seeds })).rejects.toMatchObject({ code: "TOO_FEW_TOPICS" });
});

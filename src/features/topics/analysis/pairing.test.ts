import { expect, test } from "vitest";
import { generateTopicTexts } from "../testing/planted";
import { createTestCorpus } from "../../../engine/testing/engine";

const first = await createTestCorpus(generateTopicTexts());
const second = await createTestCorpus(generateTopicTexts(40, 60, 2));
await first.trainTopics({ model: "m", topics: 4, iterations: 70 });
await second.trainTopics({ model: "m", topics: 6, iterations: 70, stopWords: ["the", "ship", "oxen"], seed: 5 });

async function getWordCounts(app, topic) {
  return new Map((await app.topicWords({ model: "m", topic })).rows.map(({ word, count }) => [word, count]));
}

test("pairTopics pairs topics one to one by descending cosine over shared words", async () => {
  const candidates = [];
  for (let topic = 0; topic < 4; topic++) {
    for (let otherTopic = 0; otherTopic < 6; otherTopic++) {
      const [counts, otherCounts] = [await getWordCounts(first, topic), await getWordCounts(second, otherTopic)];
      for (const word of ["ship", "oxen"]) counts.delete(word);
      const product = [...counts].reduce((sum, [word, count]) => sum + count * (otherCounts.get(word) ?? 0), 0);
      candidates.push({
        topic,
        otherTopic,
        similarity: product / Math.hypot(...counts.values()) / Math.hypot(...otherCounts.values()) || 0,
      });
    }
  }
  const expected = [];
  for (const pair of candidates.sort((a, b) => b.similarity - a.similarity))
    if (expected.every(({ topic, otherTopic }) => topic !== pair.topic && otherTopic !== pair.otherTopic))
      expected.push({ ...pair, similarity: expect.closeTo(pair.similarity, 10) });

  const { rows, total } = await first.pairTopics({ model: "m", other: "m", otherCorpus: second.corpus });
  const unpaired = { topic: null, words: [], similarity: null };
  expect(rows).toMatchObject([...expected, unpaired, unpaired]);
  expect([total, new Set(rows.map(({ otherTopic }) => otherTopic)).size]).toEqual([6, 6]);
});

test("pairTopics pairs a model's topics with themselves, and exports their names", async () => {
  await first.nameTopic({ model: "m", topic: 2, name: "Named" });
  const request = { corpus: first.corpus, model: "m", other: "m" };
  for (const { topic, otherTopic, similarity } of (await first.pairTopics(request)).rows)
    expect([otherTopic, similarity]).toEqual([topic, expect.closeTo(1, 10)]);
  const csv = await (await first.carrel.exportTable({ call: "pairTopics", request })).text();
  expect(csv).toMatch(
    /topic,name,words,otherTopic,otherName,otherWords,similarity\r\n[^]*2,Named,([\w ]+),2,Named,\1,/,
  );
});

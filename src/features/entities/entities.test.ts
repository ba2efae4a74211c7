import { describe, expect, it } from "vitest";
import { createTestCarrel, createTestCorpus } from "../../engine/testing/engine";
import { PLAY } from "../networks/testing/play";

const formatRows = ({ rows }) =>
  rows.map(({ name, kind, count, aliases }) => [name, kind, count, ...aliases.map((alias) => alias.name)].join(" | "));

const toConllu = (...sentences) =>
  sentences
    .map((sentence) =>
      sentence
        .split(" ")
        .map((word, i) => `${i + 1}\t${word}\t_\t${/^[A-Z]/.test(word) ? "PROPN" : "X"}\t_\t_\t0\tdep\t_\t_\n`)
        .join(""),
    )
    .join("\n");

const NOVEL = {
  "1.conllu": toConllu("Emma Bovary left Rouen", "then EMMA met Charles", "and Emma saw Rouen"),
  "2.conllu": toConllu("so Madame and Charles", "and Madame"),
};
const tags = { source: "tags" };

describe("entities", () => {
  it.each([undefined, { words: 4 }])("identifies marked-up names, with shard limits %j", async (limits) => {
    const play = await createTestCorpus({ "ferry.xml": PLAY }, { limits });
    expect(formatRows(await play.entities({ source: "markup" }))).toEqual([
      "Ben | person | 4",
      "Orkney | place | 3",
      "Dora | person | 2",
      "ada | unknown | 1",
      "Washington | person | 1",
      "Washington | place | 1",
      "Wick, Scotland | place | 1",
    ]);
    const { lines } = await play.concordance({ syntax: "entity", query: "markup:#ben" });
    expect(lines.map(({ node }) => node)).toEqual(["Ben", "He", "he", "the twins"]);
  });

  it("names the source that a corpus lacks", async () => {
    const corpus = await createTestCorpus({ "a.txt": "Emma left Rouen." });
    await expect(corpus.entities(tags)).rejects.toMatchObject({ code: "ENTITY_SOURCE_NOT_FOUND" });
  });
});

describe("the edits of entities", () => {
  it("merge aliases with their own aliases, and restore a name when it is unmerged", async () => {
    const novel = await createTestCorpus(NOVEL);
    const countLines = async () => (await novel.concordance({ syntax: "entity", query: "tags:emma" })).total;
    expect(await countLines()).toBe(2);
    await novel.editEntities({ ids: ["tags:emma bovary"], name: "Mme Bovary", kind: "other" });
    await novel.mergeEntities({ ids: ["tags:madame"], into: "tags:emma bovary" });
    await novel.mergeEntities({ ids: ["tags:emma bovary"], into: "tags:emma" });
    await novel.editEntities({ ids: ["tags:madame"], name: "Emma", kind: "person" });
    expect(formatRows(await novel.entities({ ...tags, filter: "MADAME" }))).toEqual([
      "Emma | person | 5 | Emma Bovary | Madame",
    ]);
    expect(await countLines()).toBe(5);
    await novel.unmergeEntities({ ids: ["tags:emma bovary"] });
    expect(formatRows(await novel.entities({ ...tags, kinds: ["person", "other"] }))).toEqual([
      "Emma | person | 4 | Madame",
      "Mme Bovary | other | 1",
    ]);
  });

  it("leave what is not a name out of networks", async () => {
    const novel = await createTestCorpus(NOVEL);
    expect((await novel.networkEdges(tags)).nodeCount).toBe(5);
    await novel.editEntities({ ids: ["tags:madame"], kind: "ignored" });
    expect((await novel.networkEdges(tags)).nodeCount).toBe(4);
  });

  it("are all retained when two engines make them at once", async () => {
    const novel = await createTestCorpus(NOVEL);
    const [otherTab, { corpus }] = [createTestCarrel(), novel];
    await Promise.all([
      novel.mergeEntities({ ids: ["tags:madame"], into: "tags:emma" }),
      otherTab.mergeEntities({ corpus, ids: ["tags:emma"], into: "tags:madame" }),
      otherTab.editEntities({ corpus, ids: ["tags:rouen"], kind: "place" }),
    ]);
    const { rows } = await novel.entities(tags);
    expect(rows[0].count).toBe(4);
    expect(formatRows({ rows })).toContain("Rouen | place | 2");
  });

  it("outlive imports, removals, new word rules and a project file", async () => {
    const novel = await createTestCorpus(NOVEL);
    await novel.mergeEntities({ ids: ["tags:madame"], into: "tags:emma" });
    await novel.editEntities({ ids: ["tags:emma"], kind: "person" });
    await novel.removeDocuments({ ids: [0] });
    expect(formatRows(await novel.entities(tags))[0]).toBe("Madame | person | 2 | Madame");
    await novel.importFiles({ files: [{ path: "3.conllu", data: new Blob([toConllu("Emma again")]) }] });
    await novel.changeRules({ rules: { language: "fr" } });
    const { file } = await novel.carrel.exportProject({ corpora: [novel.corpus] });
    const [copy] = await novel.carrel.openProject({
      file,
    });
    expect(copy.name).not.toBe(novel.corpus);
    expect(formatRows(await novel.entities({ ...tags, corpus: copy.name }))[0]).toBe("Emma | person | 3 | Madame");
  });

  it("reject an unknown id and a merge across sources", async () => {
    const play = await createTestCorpus({ "ferry.xml": PLAY });
    const merge = (id) => play.mergeEntities({ ids: [id], into: "markup:#ben" });
    await expect(merge("markup:#nobody")).rejects.toMatchObject({ code: "ENTITY_NOT_FOUND" });
    await expect(merge("speakers:ben@ferry.xml")).rejects.toMatchObject({ code: "ENTITY_SOURCES_DIFFER" });
  });
});

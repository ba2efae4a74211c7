import { describe, expect, test } from "vitest";
import { createTestCorpus } from "../../engine/testing/engine";
import { saveRecord } from "../../core/corpus/manifest";
import { getDatabase } from "../../core/storage/database";
import { commitEntries } from "../../core/storage/entries";
import { collectIfIdle, withRecordsLock } from "../../core/storage/locks";
import { records } from "../../core/storage/records";

/** Stores a staged batch with one record, as an interrupted import into `corpus` would. */
const stageBatch = (corpus, index) =>
  withRecordsLock(async () => {
    const batch = { shards: [{ codes: { word: await saveRecord(records, new Uint16Array(4)) } }] };
    const value = { corpus, signature: "files", index, time: Date.now(), batch };
    await commitEntries({ put: { key: ["", "staged", `${index} ${corpus}`], value } });
  });

/** Returns every entry and record id that survives garbage collection. */
async function readStorage() {
  await expect.poll(collectIfIdle).toBe(true);
  const connection = await getDatabase();
  return { entries: await connection.getAll("entries"), recordIds: await connection.getAllKeys("records") };
}

const listUnfinished = async (app) => (await app.carrel.unfinishedImports({})).map(({ corpus }) => corpus);

describe("discardUnfinishedImport", () => {
  test.each(["an existing", "a new"])("removes only the staged batches of %s corpus", async (kind) => {
    const app = await createTestCorpus(["The whale rose from the sea.", "The sea was calm."]);
    await app.trainTopics({ model: "m", topics: 2, iterations: 1, minCount: 1 });
    const corpus = kind === "a new" ? "Unfinished" : app.corpus;
    const similarNames = [`${corpus} 2`, `0 ${corpus}`, corpus.toUpperCase()];
    for (const name of similarNames) await stageBatch(name, 0);
    const expected = await readStorage();

    await stageBatch(corpus, 0);
    await stageBatch(corpus, 1);
    expect(await listUnfinished(app)).toContain(corpus);
    expect((await readStorage()).recordIds).toHaveLength(expected.recordIds.length + 2);

    await app.carrel.discardUnfinishedImport({ corpus });
    expect(await readStorage()).toEqual(expected);
    expect(await listUnfinished(app)).not.toContain(corpus);
    expect(await listUnfinished(app)).toEqual(expect.arrayContaining(similarNames));
    expect(await app.checkCorpus()).toMatchObject({ whole: true });
  });

  test("changes nothing if the corpus has no unfinished import", async () => {
    const app = await createTestCorpus(["The sea was calm."]);
    await stageBatch("Another corpus", 0);
    const expected = await readStorage();
    await app.discardUnfinishedImport();
    expect(await readStorage()).toEqual(expected);
  });
});

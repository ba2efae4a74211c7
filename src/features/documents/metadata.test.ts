import { expect, test } from "vitest";
import { createTestCorpus } from "../../engine/testing/engine";

/** A document for each value of one field. */
async function importField(...values) {
  const rows = values.map((value) => `some words;${value}`);
  const corpus = await createTestCorpus({ "t.csv": ["text;f", ...rows].join("\n") }, { textColumn: "text" });
  return {
    corpus,
    set: (ids, value) => corpus.editDocuments({ ids, field: "f", value }),
    values: async () => (await corpus.documents()).rows.map(({ metadata }) => metadata.f),
  };
}

test.each([
  [["Unknown", ""], "Austen", ["Unknown", "Austen"]],
  [["", "1"], "poetry", [undefined, "poetry"]],
  [["1850", "1851"], "1851-03-02", ["1850", "1851-03-02"]],
  [["01/02/1850", "31/12/1850"], "1850-12-30", ["1850-02-01", "1850-12-30"]],
  [["01/02/1850", "12/31/1850"], "", ["1850-01-02", undefined]],
  [["1.234", "0,5"], "0.6", [1234, 0.6]],
])(
  "editDocuments on the values %j sets the second to %j without changing how the first is read",
  async (before, value, after) => {
    const { set, values } = await importField(...before);
    await set([1], value);
    expect(await values()).toEqual(after);
  },
);

test.each([
  [["1850", "1851"], "185l", "not a number"],
  [["01/02/1850", "31/12/1850"], "12/31/1850", "not a date"],
  [["1850-01-02", "1850-12-31"], "03/04/1850", "two ways"],
  [["0,5", "1,125"], "1.126", "two ways"],
])("editDocuments on the values %j rejects %j for the second", async (before, value, message) => {
  const { set, values } = await importField(...before);
  const original = await values();
  await expect(set([1], value)).rejects.toThrow(message);
  expect(await values()).toEqual(original);
});

test("the documents filter matches a date in its display form and in its original form", async () => {
  const { corpus } = await importField("21 March 1850", "3 April 1850");
  for (const filter of ["1850-03", "march"]) expect((await corpus.documents({ filter })).total).toBe(1);
});

test("metadata with decomposed accents, as in macOS directory names, matches composed input", async () => {
  const corpus = await createTestCorpus({ "Bronte\u0308/a.txt": "one", "x/b.txt": "two", "y/c.txt": "three" });
  await corpus.editDocuments({ ids: [1], field: "folder", value: "Brontë" });
  expect((await corpus.fieldValues({ field: "folder" })).rows).toMatchObject([{ documents: 2 }, { value: "y" }]);
  const createScope = (test) => ({ scope: { where: [{ field: "folder", ...test }] } });
  for (const input of ["Brontë", "Bronte\u0308"])
    for (const request of [{ filter: input }, createScope({ is: [input] }), createScope({ contains: input })])
      expect((await corpus.documents(request)).total).toBe(2);
});

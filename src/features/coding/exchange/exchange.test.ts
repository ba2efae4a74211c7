import { strFromU8, unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { createCodingCorpus } from "../testing/corpus";

const TEXT = "The well-known fleet sailed north before the winter storms could close the harbour.\nTrade fell.";

test("a coding file finds its passages in texts that were imported separately", async () => {
  const bob = await createCodingCorpus(
    { "bob/a.txt": TEXT, "bob/b.txt": "Peace came.", "bob/c.txt": "Only Bob has this." },
    { rules: { keepHyphens: true } },
  );
  await bob.corpus.createCode({ name: "War", definition: "Conflict" });
  await bob.corpus.createCode({ name: "Navy", parent: "War" });
  for (const query of ["well-known fleet", "peace", "only"])
    await bob.codeText(query, "Navy", { coder: "Bob", memo: "note" });
  await bob.codeText("trade", "War", { coder: "Eve" });
  const exportFile = () => bob.corpus.exportCoding({ coder: "Bob" });

  const ann = await createCodingCorpus(
    { "0.txt": "Peace came.", "a.txt": `Title\n\n${TEXT}` },
    { rules: { keepHyphens: false } },
  );
  await ann.codeText("fleet", "War", { coder: "Ann" });
  expect(await ann.corpus.mergeCoding({ file: await exportFile() })).toEqual({
    coder: "Bob",
    addedCodes: ["Navy"],
    attachedCount: 2,
    searchedCount: 1,
    detachedCount: 1,
    replacedCount: 0,
  });
  const merged = ["Bob Navy: Peace", "Bob Navy: well-known fleet", "Ann War: fleet"];
  expect(await ann.listCoding()).toEqual(merged);
  expect((await ann.corpus.codebook()).codes).toMatchObject([{ definition: "Conflict" }, { parent: "War" }]);

  await bob.corpus.uncodePassages({ code: "Navy", coder: "Bob", passages: await bob.findPassages("peace") });
  const file = await exportFile();
  await expect(ann.corpus.mergeCoding({ file })).rejects.toMatchObject({ code: "CODER_ALREADY_EXISTS" });
  await ann.corpus.mergeCoding({ file, onConflict: "add" });
  expect(await ann.listCoding()).toEqual(merged);
  await ann.corpus.mergeCoding({ file, onConflict: "replace" });
  expect(await ann.listCoding()).toEqual(merged.slice(1));
  await ann.corpus.undoCoding();
  expect([await ann.listCoding(), (await ann.corpus.codebook()).detachedCount]).toEqual([merged, 1]);
});

function listElements(xml) {
  const [parser, elements] = [new SaxesParser(), []];
  parser.on("opentag", ({ name, attributes }) => void elements.push({ tag: name, ...attributes }));
  parser.write(xml).close();
  return elements;
}

test("REFI-QDA positions count the code points of the exported text, and users' text stays text", async () => {
  const { corpus, codeText } = await createCodingCorpus({ "a.txt": "A 🐋 swam.\r\nThe fleet sailed." });
  const name = '=<b>"R&D"</b>';
  await codeText("fleet sailed", name, { coder: "Ann", memo: "]]>\u0001" });
  const files = unzipSync(await (await corpus.exportCoding({ format: "qdpx" })).bytes());
  const elements = Object.groupBy(listElements(strFromU8(files["project.qde"])), ({ tag }) => tag);
  const [{ startPosition, endPosition }] = elements.PlainTextSelection;
  const text = strFromU8(files[elements.TextSource[0].plainTextPath.replace("internal:/", "sources")]);
  expect(Array.from(text).slice(Number(startPosition), Number(endPosition)).join("")).toBe("fleet sailed");
  expect(elements.Code).toMatchObject([{ name, guid: elements.CodeRef[0].targetGUID }]);
  expect(elements.User).toMatchObject([{ name: "Ann", guid: elements.Coding[0].creatingUser }]);

  const codebook = listElements(await (await corpus.exportCoding({ format: "qdc" })).text());
  expect(codebook).toMatchObject([
    { xmlns: "urn:QDA-XML:codebook:1.0" },
    { tag: "Codes" },
    { name, isCodable: "true" },
  ]);
  const csv = await corpus.carrel.exportTable({ call: "codedPassages", request: { corpus: corpus.corpus } });
  expect(await csv.text()).toContain(`a.txt,3,2,"'=<b>""R&D""</b>",Ann,fleet sailed,`);
});

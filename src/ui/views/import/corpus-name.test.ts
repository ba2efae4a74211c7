import { expect, test } from "vitest";
import { suggestCorpusName } from "./corpus-name";

test.each([
  [["novels/a.txt", "novels/b/c.txt"], [], "novels"],
  [["letters.tar.gz"], [], "letters"],
  [["whig/a.txt", "tory/a.txt"], [], "My corpus"],
  [["diary.txt"], ["diary", "diary (2)"], "diary (3)"],
])("suggestCorpusName for paths %j and existing corpora %j returns %s", (paths, existingNames, expected) => {
  expect(
    suggestCorpusName(
      paths,
      existingNames.map((name) => ({ name })),
    ),
  ).toBe(expected);
});

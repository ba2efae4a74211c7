import { createTestCorpus } from "../../../engine/testing/engine";

/** A test corpus with shorthands that address a passage by its text. */
export async function createCodingCorpus(texts, options = {}) {
  const corpus = await createTestCorpus(texts, options);
  const findPassages = async (query) =>
    (await corpus.concordance({ query })).lines.map(({ documentId, position, length }) => ({
      documentId,
      position,
      length,
    }));
  return {
    corpus,
    findPassages,
    codeText: async (query, code, fields = {}) =>
      corpus.codePassages({ passages: await findPassages(query), code, ...fields }),
    listCoding: async (request = {}) =>
      (await corpus.codedPassages(request)).rows.map(
        ({ code, coder, text }) => `${coder && `${coder} `}${code}: ${text}`,
      ),
  };
}

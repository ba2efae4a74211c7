// Writes vectors in the formats of other tools. Spaces in a word become underscores.
import type { VectorFormat } from "./api";
import { TextFileWriter } from "../../core/formats/writing/text-file";
import { encodeUtf8 } from "../../core/text/utf8";
import { getRow, getRowCount } from "./dense";
import { readStoredVectors, type VectorState } from "./model-state";
import type { WordList } from "./training/vocabulary";
import type { RecordStore } from "../../core/corpus/manifest";

/** Rounds to six decimal places, as word2vec and GloVe do. */
function formatVector(vector: Float32Array, separator: string): string {
  let text = "";
  for (let i = 0; i < vector.length; i++) text += (i ? separator : "") + Math.round(vector[i] * 1e6) / 1e6;
  return text;
}

/** Returns a unique name per word, since gensim drops duplicates: "a b" becomes "a_b_" if "a_b" exists. */
function createExportNames(words: string[]): string[] {
  const usedNames = new Set(words);
  return words.map((word) => {
    let name = word.replace(/\s/g, "_");
    if (name === word) return word;
    while (usedNames.has(name)) name += "_";
    usedNames.add(name);
    return name;
  });
}

export async function writeVectors(
  state: VectorState,
  list: WordList,
  format: VectorFormat,
  records: RecordStore,
): Promise<Blob> {
  const names = createExportNames(list.words);
  const header = format.startsWith("word2vec") ? `${names.length} ${state.dimensions}\n` : "";
  const file = new TextFileWriter();
  if (format === "projector-metadata") {
    file.write("word\tcount\n");
    names.forEach((name, word) => file.write(`${name}\t${list.counts[word]}\n`));
    return file.finish("text/tab-separated-values");
  }

  file.write(header);
  const binary: Blob[] = [];
  let firstWord = 0;
  for await (const chunk of readStoredVectors(state, records)) {
    const chunkNames = names.slice(firstWord, (firstWord += getRowCount(chunk)));
    if (format === "word2vec-binary") {
      const rows = chunkNames.map((name, row) => [
        encodeUtf8(`${name} `),
        getRow(chunk, row) as Float32Array<ArrayBuffer>,
        "\n",
      ]);
      binary.push(new Blob(rows.flat()));
    } else if (format === "projector-vectors") {
      chunkNames.forEach((_, row) => file.write(`${formatVector(getRow(chunk, row), "\t")}\n`));
    } else {
      chunkNames.forEach((name, row) => file.write(`${name} ${formatVector(getRow(chunk, row), " ")}\n`));
    }
  }
  if (format === "word2vec-binary") return new Blob([header, ...binary], { type: "application/octet-stream" });
  return file.finish(format === "projector-vectors" ? "text/tab-separated-values" : "text/plain");
}

// Synthetic texts generated from known topics.
import { hashToUint32 } from "../../../core/compute/random";

export const THEMES = [
  "ship sail harbour anchor mast captain voyage tide",
  "wheat plough harvest barn field oxen meadow seed",
  "court judge verdict jury witness trial prison oath",
  "church bishop prayer altar sermon chapel psalm monk",
].map((words) => words.split(" "));

/** Document `d` is four fifths theme `d % 4` and one fifth the next, with a stop word after every third word. */
export const generateTopicTexts = (documentCount = 40, wordCount = 60, seed = 1): string[] =>
  Array.from({ length: documentCount }, (_, document) =>
    Array.from({ length: wordCount }, (_, position) => {
      const drawInteger = (stream, limit) => hashToUint32(seed, 3 * document + stream, position) % limit;
      const word =
        THEMES[(document + Number(drawInteger(0, 5) === 0)) % 4][Math.min(drawInteger(1, 8), drawInteger(2, 8))];
      return position % 3 === 2 ? `${word} the` : word;
    }).join(" "),
  );

// word2vec's subsampling of frequent words (Mikolov et al. 2013).
// shaders/vectors/word2vec-subsample.wgsl computes the same items.
import { createPermutation, mixBits } from "../random";
import { TEXT_BLOCK_LENGTH } from "../vectors";

/** Returns the blocks of `text` in a random order, between separators, without the dropped tokens. */
export function subsample(text: Uint32Array, keepProbabilities: Uint32Array, key: number): Uint32Array {
  const [separator, blockCount] = [keepProbabilities.length - 1, text.length / TEXT_BLOCK_LENGTH];
  const items = new Uint32Array(text.length + blockCount + 1);
  let length = 0;
  for (const block of createPermutation(blockCount, key)) {
    items[length++] = separator;
    for (let position = block * TEXT_BLOCK_LENGTH, end = position + TEXT_BLOCK_LENGTH; position < end; position++) {
      items[length] = text[position];
      // A branch here would be unpredictable.
      length += ((mixBits(position + key) >>> 1) - keepProbabilities[text[position]]) >>> 31;
    }
  }
  items[length++] = separator;
  return items.subarray(0, length);
}

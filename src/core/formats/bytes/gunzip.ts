// pako decompresses gzip, because DecompressionStream rejects the zero padding of tar and files of several members.
import { Inflate } from "pako";

export async function* decompressGzip(compressed: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  const outputs: Uint8Array<ArrayBuffer>[] = [];
  let inflater: Inflate | undefined;
  for await (const chunk of compressed) {
    // pako continues with the next member only within one chunk, and ignores input once it has ended.
    if (!inflater || (inflater.ended && chunk[0] !== 0)) {
      inflater = new Inflate();
      inflater.onData = (output) => void outputs.push(output);
    }
    if (!inflater.push(chunk)) throw new Error(inflater.msg);
    yield* outputs.splice(0);
  }
  if (!inflater?.ended) throw new Error("The gzip trailer is missing.");
}

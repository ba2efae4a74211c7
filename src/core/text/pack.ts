import { ensureCapacity, type PackedStrings } from "./string-table";
import { encodeUtf8Into } from "./utf8";

/** Encodes `texts` as concatenated UTF-8. The result's `bytes` is a view of a somewhat longer buffer. */
export function packStrings(texts: readonly string[]): PackedStrings {
  let bytes = new Uint8Array(Math.ceil(1.1 * texts.reduce((sum, text) => sum + text.length, 0)));
  const offsets = new Uint32Array(texts.length + 1);
  for (let i = 0; i < texts.length; i++) {
    bytes = ensureCapacity(bytes, offsets[i] + 3 * texts[i].length);
    offsets[i + 1] = offsets[i] + encodeUtf8Into(texts[i], bytes, offsets[i]);
  }
  return { bytes: bytes.subarray(0, offsets[texts.length]), offsets };
}

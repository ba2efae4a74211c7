/** The most recent text that was decoded from UTF-8, with its bytes. Text that is imported as it is can reuse them. */
export class DecodedChunk {
  #text = "";
  #bytes: Uint8Array = new Uint8Array(0);

  /** `bytes` must be the encoding of `text`, optionally followed by the start of another character. */
  set(text: string, bytes: Uint8Array): void {
    [this.#text, this.#bytes] = [text, bytes];
  }

  /** Returns the encoding of `text` if that is exactly the chunk's complete lines. */
  findUtf8(text: string): Uint8Array | undefined {
    const lines = this.#text.slice(0, this.#text.lastIndexOf("\n") + 1);
    return text === lines ? this.#bytes.subarray(0, this.#bytes.lastIndexOf(0x0a) + 1) : undefined;
  }
}

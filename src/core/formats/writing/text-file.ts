/** Characters buffered before they are moved into a Blob, which the browser may keep on disk. */
const MAX_BUFFER_LENGTH = 1 << 22;

/** Builds a text file of any size, without holding it in one string. */
export class TextFileWriter {
  readonly #parts: Blob[] = [];
  #buffer = "";

  write(text: string): void {
    this.#buffer += text;
    if (this.#buffer.length < MAX_BUFFER_LENGTH) return;
    this.#parts.push(new Blob([this.#buffer]));
    this.#buffer = "";
  }

  finish(type: string): Blob {
    return new Blob([...this.#parts, this.#buffer], { type });
  }
}

// The scanner's SIMD fast path, for text of only letters and other plain characters. assembly/scanning.ts has the loop.
import compiled from "assembly:scanning";

type LayoutConstant = "WINDOW_BYTES" | "LETTERS" | "SPECIALS" | "STOP_OFFSET" | "WINDOW" | "BOUNDS" | "CLASSES";

type ScanningKernel = Record<LayoutConstant, { value: number }> & {
  findBounds(offset: number, end: number, isInWord: number, origin: number): number;
};

/** 1.5 MiB, which is more than the kernel's memory layout needs. */
const MEMORY_PAGES = 24;

/** The class of a character that has not been classified yet. */
export const UNCLASSIFIED = 255;

export class SimdScanner {
  /** By code point: 0 for a non-letter, 1 for a letter, more for special characters. The caller sets non-ASCII ones. */
  readonly classes: Uint8Array;
  /** The code points in `classes` that are signs of inner marks. Text that was scanned without them has no such mark. */
  readonly innerMarkSigns: number[] = [];
  readonly #kernel: ScanningKernel;
  readonly #window: Uint8Array;
  readonly #bounds: Int32Array;
  readonly #stopOffset: Int32Array;
  /** The range of the input bytes that is in the window. */
  #windowStart = 0;
  #windowEnd = 0;

  constructor(classify: (char: string) => number) {
    const memory = new WebAssembly.Memory({ initial: MEMORY_PAGES, maximum: MEMORY_PAGES });
    this.#kernel = new WebAssembly.Instance(compiled(), { env: { memory } }).exports as unknown as ScanningKernel;
    const { WINDOW, WINDOW_BYTES, BOUNDS, STOP_OFFSET, CLASSES, LETTERS, SPECIALS } = this.#kernel;
    const bytes = new Uint8Array(memory.buffer);
    this.#window = bytes.subarray(WINDOW.value, WINDOW.value + WINDOW_BYTES.value);
    this.#bounds = new Int32Array(memory.buffer, BOUNDS.value);
    this.#stopOffset = new Int32Array(memory.buffer, STOP_OFFSET.value);
    this.classes = bytes.subarray(CLASSES.value).fill(UNCLASSIFIED);
    for (let codePoint = 0; codePoint < 0x80; codePoint++) {
      const characterClass = (this.classes[codePoint] = classify(String.fromCharCode(codePoint)));
      if (characterClass > 0)
        bytes[(characterClass === 1 ? LETTERS : SPECIALS).value + (codePoint & 15)] |= 1 << (codePoint >> 4);
    }
  }

  /** The byte offset at which the last `findBounds` stopped. */
  get stopOffset(): number {
    return this.#windowStart + this.#stopOffset[0];
  }

  forgetInnerMarkSigns(): void {
    for (const codePoint of this.innerMarkSigns.splice(0)) this.classes[codePoint] = UNCLASSIFIED;
  }

  /** Must be called before `findBounds` receives different bytes. */
  reset(): void {
    this.#windowEnd = 0;
  }

  /** Appends to `bounds` after the first `count`, and returns the new count. It may stop anywhere up to `end`. */
  findBounds(bytes: Uint8Array, offset: number, end: number, bounds: Int32Array, count: number): number {
    if (offset >= this.#windowEnd) {
      this.#windowStart = offset;
      this.#windowEnd = Math.min(end, offset + this.#window.length);
      this.#window.set(bytes.subarray(offset, this.#windowEnd));
    }
    const boundCount = this.#kernel.findBounds(
      offset - this.#windowStart,
      this.#windowEnd - this.#windowStart,
      count & 1,
      this.#windowStart,
    );
    bounds.set(this.#bounds.subarray(0, boundCount), count);
    return count + boundCount;
  }
}

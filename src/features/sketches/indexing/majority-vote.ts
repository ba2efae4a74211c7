/** Finds, for each key, the value that more than half of its occurrences have (Boyer and Moore 1991), or else some value. */
export class MajorityVote {
  readonly values: number[] = [];
  readonly #leads: number[] = [];

  add(key: number, value: number): void {
    while (this.values.length <= key) this.#leads[this.values.push(0) - 1] = 0;
    if (this.#leads[key] === 0) this.values[key] = value;
    this.#leads[key] += this.values[key] === value ? 1 : -1;
  }
}

// Seeded row sampling. A sampler is called with each row's stratum in order, and returns whether the row is selected.
import type { ReadOptions } from "../../../api/read-options.ts";

type SampleOptions = NonNullable<ReadOptions["sample"]>;
export type RowSampler = (stratum: string) => boolean;

/** A Weyl sequence through MurmurHash3's finaliser. Integer arithmetic makes it identical on every machine. */
export function createRandom(seed: number): () => number {
  const mixBits = (n: number) => {
    n = Math.imul(n ^ (n >>> 16), 0x85ebca6b);
    n = Math.imul(n ^ (n >>> 13), 0xc2b2ae35);
    return (n ^ (n >>> 16)) >>> 0;
  };
  let state = mixBits(seed);
  return () => mixBits((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}

/** Needs one pass. Selects a random row from each block of 1 / `share` rows, so the size is correct to within a row. */
export function createStreamingSampler({ seed, share: proportion = 1 }: SampleOptions): RowSampler {
  const random = createRandom(seed);
  let [rowIndex, blockCount, blockEnd, selectedIndex] = [0, 0, 0, 0];
  return () => {
    if (rowIndex === blockEnd) {
      blockEnd = Math.max(rowIndex + 1, Math.round(++blockCount / proportion));
      selectedIndex = rowIndex + Math.floor(random() * (blockEnd - rowIndex));
    }
    return rowIndex++ === selectedIndex;
  };
}

/** Allocates the sample to strata by largest remainder, and draws from each by Knuth's selection sampling. */
export function createStratifiedSampler(
  sizes: Map<string, number>,
  { seed, share: proportion = 1, count }: SampleOptions,
): RowSampler {
  const random = createRandom(seed);
  const rowCount = [...sizes.values()].reduce((sum, size) => sum + size, 0);
  const sampleSize = Math.min(rowCount, count ?? Math.max(1, Math.round(proportion * rowCount)));
  const strata = new Map(
    [...sizes].map(([value, size]) => {
      const quota = (size * sampleSize) / rowCount;
      return [value, { unseenCount: size, neededCount: Math.floor(quota), remainder: quota % 1, tieBreaker: random() }];
    }),
  );
  const ranked = [...strata.values()].sort((a, b) => b.remainder - a.remainder || a.tieBreaker - b.tieBreaker);
  const unallocatedCount = ranked.reduce((rest, { neededCount }) => rest - neededCount, sampleSize);
  for (const stratum of ranked.slice(0, unallocatedCount)) stratum.neededCount++;
  return (value) => {
    const stratum = strata.get(value)!;
    const isSelected = random() * stratum.unseenCount-- < stratum.neededCount;
    if (isSelected) stratum.neededCount--;
    return isSelected;
  };
}

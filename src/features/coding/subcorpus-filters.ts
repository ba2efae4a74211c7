// A subcorpus may select coded passages by the name of their code, so a change of the codebook must keep it valid.
import { t } from "@lingui/core/macro";
import { CODING_KIND } from "../../api/coding";
import { CarrelError } from "../../api/errors";
import type { CodingPatch } from "../../core/corpus/coding/stored";
import type { Corpus } from "../../core/corpus/corpus";
import { saveRecord, type Manifest } from "../../core/corpus/manifest";
import type { RangeFilter } from "../../core/corpus/ranges/range-filter";
import type { Job } from "../../engine/feature";

/** Returns `filter` with `replace` applied to each value that it requires of an `attribute` of coded passages. */
const mapValues = (filter: RangeFilter, attribute: string, replace: (value: string) => string): RangeFilter => ({
  ...filter,
  spans: filter.spans.map(({ kind, tests }) => ({
    kind,
    tests: tests.map(([name, values]) => [
      name,
      kind === CODING_KIND && name === attribute ? values.map(replace) : values,
    ]),
  })),
  except: filter.except.map(({ ids, filter: excluded }) => ({ ids, filter: mapValues(excluded, attribute, replace) })),
});

/** Returns the subcorpora with the new names of renamed codes. Throws if one selects a deleted code. */
export async function updateSubcorpora(
  corpus: Corpus,
  { codes }: CodingPatch,
  job: Job,
): Promise<Manifest["subcorpora"]> {
  if (!codes) return corpus.manifest.subcorpora;
  const nameById = new Map(codes[1].map(({ id, name }) => [id, name]));
  const newNames = new Map(codes[0].map(({ id, name }) => [name, nameById.get(id)]));
  return Promise.all(
    corpus.manifest.subcorpora.map(async (subcorpus) => {
      if (!subcorpus.filter) return subcorpus;
      const filter = await corpus.getJson<RangeFilter>(subcorpus.filter);
      const updated = mapValues(filter, "code", (code) => {
        if (!newNames.has(code) || newNames.get(code) !== undefined) return newNames.get(code) ?? code;
        throw new CarrelError(
          "CODE_IN_USE",
          t`The subcorpus "${{ name: subcorpus.name }}" selects the code "${code}", which this would delete. Delete that subcorpus first.`,
          { code, subcorpus: subcorpus.name },
        );
      });
      const isUnchanged = JSON.stringify(updated) === JSON.stringify(filter);
      return isUnchanged ? subcorpus : { ...subcorpus, filter: await saveRecord(job.records, updated) };
    }),
  );
}

/** Throws if a subcorpus selects the passages of `coder`. */
export async function assertCoderUnused(corpus: Corpus, coder: string): Promise<void> {
  for (const { name, filter } of corpus.manifest.subcorpora) {
    if (!filter) continue;
    mapValues(await corpus.getJson<RangeFilter>(filter), "coder", (value) => {
      if (value !== coder) return value;
      throw new CarrelError(
        "CODER_IN_USE",
        t`The subcorpus "${name}" selects the passages of this coder. Delete that subcorpus first.`,
        { coder, subcorpus: name },
      );
    });
  }
}

import type * as z from "zod";
import type { reference } from "../api/reference";
import type { Selection } from "../core/corpus/selection";
import type { Job } from "./feature";
import { openScope } from "./job";

/** Selects the text that a request's `against` names, with the attribute of `target`. */
export async function openReference(
  target: Selection,
  against: z.output<typeof reference>,
  job: Job,
): Promise<Selection> {
  if (against === "rest") return target.getComplement();
  const { corpus = target.corpus.manifest.name, scope } = against;
  return openScope({ corpus, scope: { ...scope, attribute: target.attribute } }, job);
}

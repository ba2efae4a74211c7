import { useState } from "react";
import type { CorpusSummary } from "../../../api/corpus";

/** Fixes a dialog's corpus name and id at mount, since another tab may later reuse the name for a new corpus. */
export const useTargetCorpus = ({ id, name }: CorpusSummary) => useState({ corpus: name, corpusId: id })[0];

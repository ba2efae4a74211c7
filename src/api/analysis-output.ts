// Types and helpers for the functions that compute an analysis's result.
import type { Method } from "./common";

/** A result without its `method`, but with the parts of it that the analysis supplies. The engine adds the rest. */
export type AnalysisOutput<Result> = Omit<Result, "method"> & Partial<Pick<Method, "sizes" | "formulas" | "backend">>;

export interface PageRange {
  offset: number;
  limit: number;
}

export const computePerMillion = (count: number, wordCount: number) => (wordCount ? (1e6 * count) / wordCount : 0);

// Separate from api.ts, so that the page can import it without the schemas.

/** Betweenness takes nodes × edges steps, which is at most 5 × 10^9 within these limits. */
export const MAX_NODES = 20_000;
export const MAX_EDGES = 250_000;

/** The number of runs of the Louvain method, of which the one with the highest modularity is used. */
export const COMMUNITY_RUN_COUNT = 5;

export const MIN_WINDOW_WORDS = 5;

export const DEFAULT_WINDOW_WORDS = 100;

/** Unlike a paragraph, a window does not depend on how a file is laid out, and many have no paragraph breaks. */
export const getDefaultPassage = (source: string | undefined) =>
  source === "speakers" ? "scene" : DEFAULT_WINDOW_WORDS;

export const getSearchNodeId = (name: string) => `search:${name}`;

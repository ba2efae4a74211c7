// Separate from api.ts, so that the page can import it without the schemas.

/** The default length of a passage, in words. */
export const DEFAULT_CHUNK_WORDS = 300;

export const SAMPLING_DEFAULTS = { topics: 30, alphaSum: 5, beta: 0.01, optimize: true, seed: 1 };

/** A model with more topics needs more sweeps to converge. */
export const getDefaultSweepCount = (topicCount: number) => Math.min(1000, Math.max(500, 10 * topicCount));

/** The minimum cosine of word counts at which two topics count as the same. They then share most of their top words. */
export const SAME_TOPIC_SIMILARITY = 0.7;

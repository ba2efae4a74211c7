// The reference sampler, in BigInt. Both backends must draw exactly these topics.
import { toFixedPointPriors, SUB_SWEEP_COUNT, computeSamplerStatistics, splitSegments } from "../gibbs";
import { hashToUint32, mixBits } from "../random";

const readUint64 = (pairs, index = 0) => (BigInt(pairs[2 * index + 1]) << 32n) | BigInt(pairs[2 * index]);
const sumValues = (values) => values.reduce((total, value) => total + value, 0n);

function searchCumulative(weights, target) {
  let running = 0n;
  return weights.findIndex((weight) => (running += weight) > target);
}

/** Returns a function that gives each topic's counts under `assignments`, excluding the token at `position`. */
export function createCountLookup({ wordOfToken: tokens, documentStarts, topicCount }, assignments) {
  const documentOfToken = new Uint32Array(tokens.length);
  documentStarts.forEach((start, document) => documentOfToken.fill(document, start, documentStarts[document + 1]));
  const [byWord, byDocument, totals] = [[], [], new Uint32Array(topicCount)];
  assignments.forEach((topic, position) => {
    (byWord[tokens[position]] ??= new Uint32Array(topicCount))[topic]++;
    (byDocument[documentOfToken[position]] ??= new Uint32Array(topicCount))[topic]++;
    totals[topic]++;
  });
  return (position) =>
    Array.from(totals, (total, topic) => {
      const selfCount = Number(assignments[position] === topic);
      return {
        inWord: byWord[tokens[position]][topic] - selfCount,
        inDocument: byDocument[documentOfToken[position]][topic] - selfCount,
        inTopic: total - selfCount,
      };
    });
}

/** Returns a token's two buckets: its word's weight per topic, and the smoothing mass, split in proportion to F. */
export function computeBucketWeights(counts, { scale, alpha, beta, betaSum }) {
  const factors = counts.map(({ inDocument, inTopic }, topic) => {
    const reciprocal = (1n << BigInt(scale + 16)) / ((BigInt(inTopic) << 16n) + readUint64(betaSum));
    return BigInt(inDocument) * reciprocal + ((reciprocal * readUint64(alpha, topic)) >> 32n) + 1n;
  });
  const byWord = counts.map(({ inWord }, topic) => BigInt(inWord) * factors[topic]);
  return {
    factors,
    factorSum: sumValues(factors),
    byWord,
    wordSum: sumValues(byWord),
    smoothing: (sumValues(factors) * readUint64(beta)) >> 32n,
  };
}

function drawTopic({ factors, factorSum, byWord, wordSum, smoothing }, random) {
  const target = ((wordSum + smoothing) * BigInt(random)) >> 32n;
  if (target < wordSum) return searchCumulative(byWord, target);
  return searchCumulative(factors, (factorSum * BigInt(mixBits(random))) >> 32n);
}

export function runReferenceSweeps(job, first, end, priors) {
  const fixedPointPriors = toFixedPointPriors(priors, computeSamplerStatistics(job));
  const assignments = Uint16Array.from(job.assignments);
  for (let sweep = first; sweep < end; sweep++) {
    for (const segment of splitSegments(job.documentStarts, job.tokensPerSegment)) {
      for (let subSweep = 0; subSweep < SUB_SWEEP_COUNT; subSweep++) {
        const getCountsWithout = createCountLookup(job, assignments.slice());
        for (let position = segment.start; position < segment.end; position++) {
          const isFixed = job.tokens.fixedTopics?.[job.wordOfToken[position]] >= 0;
          if (position % SUB_SWEEP_COUNT !== subSweep || isFixed) continue;
          assignments[position] = drawTopic(
            computeBucketWeights(getCountsWithout(position), fixedPointPriors),
            hashToUint32(job.seed, sweep, position),
          );
        }
      }
    }
  }
  return assignments;
}

export function computeReferenceWordRows({ wordOfToken: tokens, wordCount, topicCount }, assignments) {
  const table = Array.from({ length: wordCount }, () => new Uint32Array(topicCount));
  assignments.forEach((topic, position) => table[tokens[position]][topic]++);
  const rows = { starts: [0], topics: [], counts: [] };
  for (const row of table) {
    row.forEach((count, topic) => {
      if (count === 0) return;
      rows.topics.push(topic);
      rows.counts.push(count);
    });
    rows.starts.push(rows.topics.length);
  }
  return rows;
}

export function computeReferenceHistograms(job, assignments) {
  const toHistogram = (counts) =>
    [...Map.groupBy(counts, (count) => count)]
      .filter(([count]) => count > 0)
      .map(([count, { length }]) => [count, length])
      .sort((a, b) => a[0] - b[0]);
  const countTopics = (start, end) => {
    const counts = new Uint32Array(job.topicCount);
    for (const topic of assignments.subarray(start, end)) counts[topic]++;
    return counts;
  };
  const inDocuments = Array.from({ length: job.topicCount }, () => []);
  job.documentStarts.subarray(1).forEach((end, document) => {
    const counts = countTopics(job.documentStarts[document], end);
    for (const topic of new Set(assignments.subarray(job.documentStarts[document], end)))
      inDocuments[topic].push(counts[topic]);
  });
  return {
    inDocuments: inDocuments.map(toHistogram),
    inWords: toHistogram(computeReferenceWordRows(job, assignments).counts),
    totals: countTopics(0, assignments.length),
  };
}

// Sparse rows of topic counts, counted from assignments or read from a sampler's tables.
import type { TopicRows } from "./backend";

/** Counts the topics in each range of `assignments` between two consecutive `edges`. */
export function countTopicRows(assignments: Uint16Array, edges: Uint32Array, topicCount: number): TopicRows {
  const countByTopic = new Uint32Array(topicCount);
  const starts = new Uint32Array(edges.length);
  const maxCellCount = 1 + Math.min(edges.at(-1)! - edges[0], edges.length * topicCount);
  const [topics, counts] = [new Uint16Array(maxCellCount), new Uint32Array(maxCellCount)];
  let cellCount = 0;
  for (let next = 1; next < edges.length; next++) {
    for (let position = edges[next - 1], end = edges[next]; position < end; position++) {
      const topic = assignments[position];
      topics[cellCount] = topic;
      cellCount += +(countByTopic[topic]++ === 0);
    }
    for (let cell = starts[next - 1]; cell < cellCount; cell++) {
      counts[cell] = countByTopic[topics[cell]];
      countByTopic[topics[cell]] = 0;
    }
    starts[next] = cellCount;
  }
  return trimRows({ starts, topics, counts });
}

export function sumByTopic({ topics, counts }: TopicRows, topicCount: number): Uint32Array {
  const totals = new Uint32Array(topicCount);
  for (let cell = 0; cell < topics.length; cell++) totals[topics[cell]] += counts[cell];
  return totals;
}

/** Returns empty rows with room for `capacities` cells each. The caller fills them in order, and then trims them. */
export function allocateWordRows(capacities: Uint32Array): TopicRows {
  const cellCount = capacities.reduce((sum, capacity) => sum + capacity, 0);
  const starts = new Uint32Array(capacities.length + 1);
  return { starts, topics: new Uint16Array(cellCount), counts: new Uint32Array(cellCount) };
}

/** The unused tails need not be freed, because pages that were never written are not committed. */
export function trimRows({ starts, topics, counts }: TopicRows): TopicRows {
  return { starts, topics: topics.subarray(0, starts.at(-1)), counts: counts.subarray(0, starts.at(-1)) };
}

// CSV layouts for the topic results that `flattenRows` cannot handle.
import type { TableLayouts } from "../../engine/feature";
import { flattenRow, collapseWhitespace, appendFieldCells, type FlatRow } from "../../engine/table-layout";

export const topicsTables = {
  topicTrends: ({ points, method }) =>
    points.flatMap(({ label, documents, words, values }) =>
      values.map(({ hits, perMillion, low, high }, i) => {
        const topic = (method.request.topics as number[])[i];
        return flattenRow({
          topic,
          group: label,
          documents,
          words,
          tokens: hits,
          share: perMillion / 1e6,
          low: low / 1e6,
          high: high / 1e6,
        });
      }),
    ),
  topicShares: ({ groups }) =>
    groups.flatMap(({ label, documents, words, shares }) =>
      shares.map((share, topic) => flattenRow({ topic, group: label, documents, words, share })),
    ),
  topicDocuments: ({ rows }, fields) =>
    rows.map(({ metadata, ...row }) => appendFieldCells(flattenRow(row), metadata, fields)),
  topicPassages: ({ rows }, fields) =>
    rows.map(({ metadata, marks: _marks, text, ...row }) =>
      appendFieldCells(flattenRow({ ...row, text: collapseWhitespace(text) }), metadata, fields),
    ),
  inferTopics: ({ rows, topicCount }, fields) =>
    rows.map(({ metadata, shares, ...row }) => [
      ...appendFieldCells(flattenRow(row), metadata, fields),
      ...Array.from({ length: topicCount }, (_, topic): FlatRow[number] => [`topic ${topic}`, shares[topic]]),
    ]),
} satisfies TableLayouts;

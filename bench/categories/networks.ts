// node bench/categories/networks.ts: times each step of networks of generated marked-up names, whose frequencies are skewed.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashToUint32 } from "../../src/core/compute/random.ts";
import { BenchmarkApp, formatMilliseconds, printRow } from "../app.ts";

const [NAME_COUNT, PARAGRAPH_COUNT, NAMES_PER_PARAGRAPH] = [5000, 30_000, 3];
/** Each run of 100 paragraphs has a cast of its own, which gives the network communities. */
const [CAST_SIZE, PARAGRAPHS_PER_CAST] = [200, 100];

function generateParagraph(paragraph: number): string {
  const firstName = hashToUint32(1, 0, Math.floor(paragraph / PARAGRAPHS_PER_CAST));
  const names = Array.from({ length: NAMES_PER_PARAGRAPH }, (_, i) => {
    const offset = Math.floor(CAST_SIZE * (hashToUint32(2, i, paragraph) / 2 ** 32) ** 2);
    return `<persName>Name${(firstName + offset) % NAME_COUNT}</persName> was there, and`;
  });
  return `<p>${names.join(" ")} so on.</p>`;
}

await BenchmarkApp.withNewProfile(async (app) => {
  const path = join(app.temporaryDirectory, "names.xml");
  const paragraphs = Array.from({ length: PARAGRAPH_COUNT }, (_, paragraph) => generateParagraph(paragraph));
  writeFileSync(
    path,
    `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>${paragraphs.join("\n")}</body></text></TEI>`,
  );
  const entities = { corpus: "names", source: "markup" } as const;
  await app.importFiles([path], { corpus: entities.corpus });

  printRow("Job", "ms", "CPU ms");
  async function timeJob<Result>(label: string, job: () => Promise<{ seconds: number; result: Result }>) {
    const cpuSeconds = await app.getCpuSeconds();
    const { seconds, result } = await job();
    printRow(label, ...[seconds, (await app.getCpuSeconds()) - cpuSeconds].map(formatMilliseconds));
    return result;
  }
  await timeJob("listing the entities", () => app.call("entities", entities));
  for (const maxNodes of [60, NAME_COUNT]) {
    const network = { ...entities, passage: "p", maxNodes };
    const { nodeCount, edgeCount, rows } = await timeJob("counting the edges", () => app.call("networkEdges", network));
    await timeJob("betweenness and communities", () => app.call("networkNodes", network));
    await timeJob("communities with another seed", () => app.call("networkNodes", { ...network, seed: 2 }));
    await timeJob("the layout", () => app.call("networkLayout", network));
    await timeJob("GEXF", () => app.call("exportNetwork", network));
    const nodes = [rows[0].source, rows[0].target];
    await timeJob("an edge's passages", () => app.call("networkPassages", { ...entities, passage: "p", nodes }));
    console.log(`That network has ${nodeCount} nodes and ${edgeCount} edges.\n`);
  }
});

// Writes a network in GEXF 1.2, which Gephi and NetworkX both read.
import { escapeUTF8 } from "entities/escape";
import { TextFileWriter } from "../../core/formats/writing/text-file";
import type { NetworkLayout } from "./api";

/** By the name of a node's field: its type in GEXF. */
const NODE_ATTRIBUTES = {
  kind: "string",
  count: "integer",
  passages: "integer",
  degree: "integer",
  weightedDegree: "long",
  betweenness: "double",
  community: "integer",
} as const;

/** XML 1.0 cannot represent control characters or unpaired surrogates, not even as references. */
const escapeXml = (text: string) => escapeUTF8(text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, "\ufffd"));

export function writeGexf({ nodes, edges }: Pick<NetworkLayout, "nodes" | "edges">, description: string): Blob {
  const file = new TextFileWriter();
  const names = Object.keys(NODE_ATTRIBUTES) as (keyof typeof NODE_ATTRIBUTES)[];
  const ids = nodes.map(({ id }) => escapeXml(id));
  file.write(`<?xml version="1.0" encoding="UTF-8"?>
<gexf xmlns="http://www.gexf.net/1.2draft" xmlns:viz="http://www.gexf.net/1.2draft/viz" version="1.2">
<meta><creator>Carrel</creator><description>${escapeXml(description)}</description></meta>
<graph mode="static" defaultedgetype="undirected">
<attributes class="node">
${names.map((name) => `<attribute id="${name}" title="${name}" type="${NODE_ATTRIBUTES[name]}"/>\n`).join("")}</attributes>
<nodes>\n`);
  nodes.forEach((node, i) => {
    const values = names.map((name) => `<attvalue for="${name}" value="${node[name]}"/>`).join("");
    // In Gephi, y increases upwards.
    const position = `<viz:position x="${node.x.toFixed(2)}" y="${(-node.y).toFixed(2)}" z="0"/>`;
    file.write(
      `<node id="${ids[i]}" label="${escapeXml(node.name)}"><attvalues>${values}</attvalues>${position}</node>\n`,
    );
  });
  file.write("</nodes>\n<edges>\n");
  edges.forEach(([source, target, weight], i) =>
    file.write(`<edge id="${i}" source="${ids[source]}" target="${ids[target]}" weight="${weight}"/>\n`),
  );
  file.write("</edges>\n</graph>\n</gexf>\n");
  return file.finish("application/gexf+xml");
}

// Networks of speakers, names or searches that share passages. docs/guides/networks.md defines the measures.
import * as z from "zod";
import {
  name,
  nonNegativeInteger,
  pageFields,
  scopeFields,
  search,
  seed,
  type AnalysisResult,
  type TableResult,
} from "../../api/common";
import type { FieldValues } from "../../api/corpus";
import type { EntityKind } from "../../api/entities";
import { entityKind, entitySource } from "../entities/api";
import { MAX_NODES, MIN_WINDOW_WORDS } from "./api-defaults";

const passageFields = {
  ...scopeFields,
  /** The entities that are nodes, as in `entities`. It is required without `series`. */
  source: entitySource.optional(),
  /** Further nodes, each of which is mentioned by the hits of a search. Its id is "search:" followed by its name. */
  series: z
    .array(
      z.strictObject({
        /** The name of the node. */
        name: z.string().min(1),
        /** Its search, such as a category of a dictionary. */
        search,
      }),
    )
    .refine((series) => new Set(series.map((node) => node.name)).size === series.length, "must have distinct names")
    .default([]),
  /**
   * What two nodes must share: "s", "p", another kind of span or type of division, "document", or a window of about
   * this number of words. "scene" falls back to the innermost division, and then to the document. The default is
   * "scene" for speakers, and otherwise 100.
   */
  passage: z.union([name, z.int().min(MIN_WINDOW_WORDS)]).optional(),
};

const networkFields = {
  ...passageFields,
  /** The kinds of entity that are nodes. By default, all but "ignored". */
  kinds: z.array(entityKind).optional(),
  /** The minimum number of mentions of a node. */
  minCount: z.int().min(1).default(1),
  /** Uses only this many nodes, those with the most mentions. By default, all, if there are at most 20,000. */
  maxNodes: z.int().min(1).max(MAX_NODES).optional(),
  /** The minimum number of shared passages of an edge. */
  minWeight: z.int().min(1).default(1),
};

const measureFields = {
  ...networkFields,
  /** The random seed of the search for communities. */
  seed: seed.default(1),
};

const filterFields = {
  ...pageFields,
  /** Lists only the rows with a name that contains this text, in any letter case. The network stays the same. */
  filter: z.string().optional(),
};

export const networksRequests = {
  /** Lists a network's nodes with their measures. `exportTable` writes them as a node table for Gephi. */
  networkNodes: z.strictObject({
    ...measureFields,
    ...filterFields,
    /** The column to sort by. Communities ascend, and all else descends. */
    sortBy: z.enum(["count", "passages", "degree", "weightedDegree", "betweenness", "community"]).default("degree"),
  }),
  /** Lists a network's edges, heaviest first. `exportTable` writes them as an edge table for Gephi. */
  networkEdges: z.strictObject({ ...networkFields, ...filterFields }),
  /** Returns all of a network's nodes with positions for drawing, and its heaviest edges. */
  networkLayout: z.strictObject({
    ...measureFields,
    /** The maximum number of edges to return. The layout and the measures use all. */
    edgeLimit: nonNegativeInteger.default(2000),
  }),
  /** Lists the passages of a node, or those that the two nodes of an edge share, in corpus order. */
  networkPassages: z.strictObject({
    ...passageFields,
    ...pageFields,
    /** The ids of one or two nodes. */
    nodes: z.array(z.string()).min(1).max(2),
  }),
  /** Returns a network as a GEXF file, with its nodes' measures and positions. */
  exportNetwork: z.strictObject(measureFields),
};

declare module "../../api" {
  interface FeatureApis {
    networks: {
      requests: typeof networksRequests;
      results: {
        networkNodes: TableResult<NetworkNode> & NetworkSize;
        networkEdges: TableResult<NetworkEdge> & NetworkSize;
        networkLayout: NetworkLayout;
        networkPassages: NetworkPassages;
        exportNetwork: Blob;
      };
    };
  }
}

/** The size of a network. */
export interface NetworkSize {
  /** The number of nodes. */
  nodeCount: number;
  /** The number of nodes that there would be without `maxNodes`. */
  candidateCount: number;
  /** The number of edges. */
  edgeCount: number;
}

/** A node with its measures. */
export interface NetworkNode {
  /** The id of its entity or search. */
  id: string;
  /** Its name. */
  name: string;
  /** The kind of its entity, or "search". */
  kind: EntityKind | "search";
  /** The number of its mentions, speeches or hits in the scope. */
  count: number;
  /** The number of passages that have any of those. */
  passages: number;
  /** The number of its edges. */
  degree: number;
  /** The sum of their weights. */
  weightedDegree: number;
  /** The mean, over all pairs of other nodes, of the proportion of their shortest paths that pass through it. */
  betweenness: number;
  /** The number of its community, from 1 for the largest. */
  community: number;
}

/** Two nodes that share passages. */
export interface NetworkEdge {
  /** The id of the node that has more mentions. */
  source: string;
  /** Its name. */
  sourceName: string;
  /** The id of the other node. */
  target: string;
  /** Its name. */
  targetName: string;
  /** The number of passages that they share. */
  weight: number;
}

/** A network as it is drawn. */
export interface NetworkLayout extends AnalysisResult, NetworkSize {
  /** The nodes, by descending number of mentions. */
  nodes: (NetworkNode & {
    /** Its horizontal position, in arbitrary units. */
    x: number;
    /** Its vertical position. */
    y: number;
  })[];
  /** The heaviest edges, heaviest first: the indexes of two `nodes`, and the number of passages that they share. */
  edges: [source: number, target: number, weight: number][];
}

/** The passages of a node or an edge. */
export interface NetworkPassages extends TableResult<NetworkPassage> {
  /** The names of the requested nodes. */
  names: string[];
}

/** A passage that mentions the requested nodes. */
export interface NetworkPassage {
  /** The name of its document. */
  document: string;
  /** The id of its document. */
  documentId: number;
  /** The title of its document. */
  title: string;
  /** The metadata of its document. */
  metadata: FieldValues;
  /** The position of its first word in the document. */
  position: number;
  /** Its length in words. */
  length: number;
  /** The position of its first mention or, for two nodes, of the first of their closest mentions. */
  mentionPosition: number;
  /** The length of that mention, in words. */
  mentionLength: number;
  /** The act, scene, speaker and page of that mention, where the document has them. */
  citation: string;
  /** Its text or, if it is longer than 80 words, as many from just before that mention. An omission is marked with "…". */
  excerpt: string;
  /** The offset of that mention in `excerpt`. */
  mentionOffset: number;
  /** The mentions in `excerpt`, other than speeches. */
  marks: {
    /** The offset of the first character. */
    start: number;
    /** The offset after the last character. */
    end: number;
  }[];
}

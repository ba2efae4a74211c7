// Merges the modules that are always loaded together. The bundler would otherwise emit a file for each set of importers.
import type { Rolldown } from "vite";

/** A group takes its modules with all their static imports, except those that an earlier group has taken. */
export const PAGE_CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: "app", tags: ["$initial"] },
  { name: "start", test: /StartView\.tsx$/ },
  // It imports the tables, search box and scope controls that nearly every view needs.
  { name: "concordance", test: /ConcordanceView\.tsx$/ },
];

export const WORKER_CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  // These stay split by importer, so that the start page loads no tasks and the pool's threads no engine.
  { name: "engine", test: /workers\/(worker|engine-rpc)\.ts$/, entriesAware: true },
  { name: "tasks", test: /src\/features\/tasks\.ts$/ },
];

export const createChunkOptions = (groups: Rolldown.CodeSplittingGroup[]): Rolldown.OutputOptions => ({
  codeSplitting: { groups },
  // The name of a chunk that is split by importer lists all its importers after a tilde.
  chunkFileNames: ({ name }) => `assets/${name.split("~")[0]}-[hash].js`,
});

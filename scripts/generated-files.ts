// A Vite plugin for files that are generated from other sources: the build emits them, and the dev server serves them.
import type { Plugin } from "vite";

/** By path in `dist/`, a function that returns the file's content. */
export type FileGenerators = Record<string, () => string | Uint8Array>;

export function createGeneratedFilesPlugin(name: string, listFiles: () => FileGenerators): Plugin {
  return {
    name,
    configureServer(server) {
      for (const [path, generate] of Object.entries(listFiles()))
        server.middlewares.use(`/${path}`, (_request, response) => response.end(generate()));
    },
    generateBundle() {
      for (const [fileName, generate] of Object.entries(listFiles()))
        this.emitFile({ type: "asset", fileName, source: generate() });
    },
  };
}

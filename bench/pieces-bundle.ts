// Bundles and runs the WordPiece benchmark, which uses the splitter in Node and so needs its WebAssembly inlined.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleForNode } from "../scripts/node-bundle.ts";

const file = "node_modules/.cache/bench/pieces.mjs";
await bundleForNode("bench/pieces.ts", file);
await import(pathToFileURL(resolve(file)).href);

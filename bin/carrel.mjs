#!/usr/bin/env node
// Serves the built app on the loopback interface. The headers enable shared memory, which multithreading needs.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const USAGE = `Usage: carrel [--port NUMBER]

Serves Carrel at http://127.0.0.1:4747/. The browser stores corpora by address,
so those imported on one port are not seen on another.`;

function exitWithError(message) {
  console.error(message);
  process.exit(1);
}

function parseOptions() {
  try {
    return parseArgs({ options: { port: { type: "string", default: "4747" }, help: { type: "boolean", short: "h" } } });
  } catch (error) {
    return exitWithError(`${error.message}\n\n${USAGE}`);
  }
}

const { help, port } = parseOptions().values;
if (help) {
  console.log(USAGE);
  process.exit();
}
if (!/^\d+$/.test(port) || port < 1 || port > 65535) exitWithError("The port must be a number from 1 to 65535.");

const headers = JSON.parse(readFileSync(new URL("headers.json", import.meta.url), "utf8"));
const serveFile = sirv(fileURLToPath(new URL("../dist", import.meta.url)), { etag: true });

// A 304 response needs the headers too: without them Safari starts no second worker from the same script.
function handleRequest(request, response) {
  response.setHeaders(new Headers({ ...headers, "Cache-Control": "no-cache" }));
  serveFile(request, response);
}

const address = `http://127.0.0.1:${port}/`;

createServer(handleRequest)
  .on("error", (error) =>
    exitWithError(
      error.code === "EADDRINUSE"
        ? `Port ${port} is in use. If Carrel is running already, open ${address}; otherwise stop what uses the port.`
        : error.message,
    ),
  )
  .listen(Number(port), "127.0.0.1", () => console.log(`Carrel is at ${address} (Ctrl+C stops it).`));

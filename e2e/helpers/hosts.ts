import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Runs a server on a free loopback port for the duration of `callback`. */
export async function withServer(
  listener: RequestListener,
  callback: (url: string, stop: () => void) => Promise<void>,
) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => server.close().closeAllConnections();
  try {
    await callback(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, stop);
  } finally {
    stop();
  }
}

/** Serves the built app under /carrel/ without custom headers, as GitHub Pages does. */
export function createStaticHost(): RequestListener {
  const serve = sirv("dist");
  return (request, response) => {
    if (!request.url!.startsWith("/carrel/")) return void response.writeHead(404).end();
    request.url = request.url!.slice("/carrel".length);
    serve(request, response);
  };
}

// Starts workers and calls the functions that they expose.
import { proxy, wrap } from "comlink";
import { CarrelError, deserializeError, type CallError } from "../api/errors";

export type RemoteCall = (name: string, ...args: unknown[]) => Promise<unknown>;

/** Workers that fail together: when one crashes, all are terminated and every pending call rejects. */
export class WorkerGroup {
  failure?: Error;
  readonly #script: string;
  readonly #crashMessage: string;
  readonly #workers: Worker[] = [];
  readonly #pendingRejections = new Set<(error: Error) => void>();

  /** `crashMessage` is the message of the error that calls reject with after a crash. */
  constructor(script: string, crashMessage: string) {
    // A page's content security policy does not apply to a worker loaded from a URL, but a Blob worker inherits it.
    // So every worker is a one-line Blob that imports the real script.
    const line = `import ${JSON.stringify(new URL(script, import.meta.url).href)};`;
    this.#script = URL.createObjectURL(new Blob([line], { type: "text/javascript" }));
    this.#crashMessage = crashMessage;
  }

  /** Functions among a call's arguments are proxied, so they run on the calling thread. */
  start(role: "engine" | "thread"): RemoteCall {
    const worker = new Worker(this.#script, { type: "module", name: role });
    this.#workers.push(worker);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.failure = new CarrelError(
        "WORKER_CRASHED",
        event.message ? `${this.#crashMessage} (${event.message})` : this.#crashMessage,
      );
      for (const reject of this.#pendingRejections) reject(this.failure);
      this.stop();
    });
    const remote = wrap<RemoteCall>(worker);
    return (name, ...args) =>
      new Promise((resolve, reject) => {
        if (this.failure) return reject(this.failure);
        this.#pendingRejections.add(reject);
        remote(name, ...args.map((arg) => (typeof arg === "function" ? proxy(arg) : arg)))
          // An `Error` here is Comlink's own, such as for an argument that cannot be cloned.
          .then(resolve, (error: Error | CallError) => reject(error instanceof Error ? error : deserializeError(error)))
          .finally(() => this.#pendingRejections.delete(reject));
      });
  }

  stop(): void {
    for (const worker of this.#workers) worker.terminate();
  }
}

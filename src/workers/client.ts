// The Carrel interface on the page: each call is passed to the engine's worker.
import { t } from "@lingui/core/macro";
import type { CallName, Carrel } from "../api";
import type { CallOptions, Progress } from "../api/common";
import { WorkerGroup } from "./worker-group";
import script from "./worker?worker&url";
import { CALL_WRAPPERS } from "../features/client";

let [pendingCallCount, lastResponseTime] = [0, 0];

/** Returns the milliseconds since the last call ended, or 0 while one is running. */
export const getIdleMs = () => (pendingCallCount > 0 ? 0 : performance.now() - lastResponseTime);

/**
 * Chromium blocks on a disk read of a picked file's size when the file is first posted. This many files take about
 * 15 ms, so longer lists are sent in several messages before their request.
 */
const FILES_PER_MESSAGE = 50;

export function connectToEngine(): Carrel {
  const callWorker = new WorkerGroup(
    script,
    t`Carrel's engine has stopped. What was stored is safe: reload the page.`,
  ).start("engine");
  let nextCallId = 0;

  /** Sends a long list of `files` in advance, and returns the request without it. */
  async function sendFiles(id: number, request: unknown, signal?: AbortSignal): Promise<unknown> {
    const { files } = (request ?? {}) as { files?: unknown };
    if (!Array.isArray(files) || files.length <= FILES_PER_MESSAGE) return request;
    const allFiles: unknown[] = files.slice();
    let currentSend: Promise<unknown> | undefined;
    for (let offset = 0; offset < allFiles.length && !signal?.aborted; offset += FILES_PER_MESSAGE) {
      const previousSend = currentSend;
      currentSend = callWorker("addFiles", id, allFiles.slice(offset, offset + FILES_PER_MESSAGE));
      currentSend.catch(() => {}); // It is awaited in the next iteration or after the loop.
      await previousSend;
    }
    await currentSend;
    return { ...(request as object), files: undefined };
  }

  async function sendCall(name: string, request: unknown, { signal, onProgress }: CallOptions = {}) {
    const id = nextCallId++;
    // The engine decides the outcome: a call that is cancelled too late to stop has taken effect, and resolves.
    const cancel = () => void callWorker("cancel", id).catch(() => {});
    signal?.addEventListener("abort", cancel);
    // Progress uses a separate message port, so a report may arrive after the response.
    let isRunning = true;
    const report = onProgress && ((progress: Progress) => (isRunning ? onProgress(progress) : undefined));
    try {
      const rest = await sendFiles(id, request, signal);
      signal?.throwIfAborted();
      return await callWorker("call", id, name, rest, report);
    } catch (error) {
      cancel(); // The engine may hold files of a call that never reached it.
      signal?.throwIfAborted();
      throw error;
    } finally {
      isRunning = false;
      signal?.removeEventListener("abort", cancel);
    }
  }

  const createMethod = (name: string) => async (request: unknown, options?: CallOptions) => {
    const send = (body: unknown) => sendCall(name, body, options);
    pendingCallCount++;
    try {
      return await (CALL_WRAPPERS[name as CallName]?.(request, send, options) ?? send(request));
    } finally {
      pendingCallCount--;
      lastResponseTime = performance.now();
    }
  };

  // The engine validates call names, so the page need not load the schemas. "then" would make this a thenable.
  const isCall = (name: string | symbol) =>
    typeof name === "string" && name !== "then" && name !== "toJSON" && !(name in Object.prototype);
  return new Proxy({} as Carrel, {
    get: (target, name) => (isCall(name) ? createMethod(name as string) : Reflect.get(target, name)),
  });
}

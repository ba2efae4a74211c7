// The calls that run partly on the page, around the messages to the engine.
import type { CallName } from "../api";
import type { CallOptions } from "../api/common";
import { sendWithPackedFiles } from "./importing/client-files";
import { receiveDistances } from "./stylometry/client-distances";
import { sendInBatches } from "./wordpiece/client-batching";

/** `send` makes one call to the engine. `request` has not been validated. */
type CallWrapper = (
  request: unknown,
  send: (request: unknown) => Promise<unknown>,
  options?: CallOptions,
) => Promise<unknown>;

export const CALL_WRAPPERS: Partial<Record<CallName, CallWrapper>> = {
  documentDistances: receiveDistances,
  importFiles: sendWithPackedFiles,
  wordPieces: sendInBatches,
};

// The page's only access to the engine.
import type { CallName, Carrel, CallRequest, CallResults } from "../../api";
import type { CallOptions } from "../../api/common";

let engine: Carrel;

export function connectEngine(carrel: Carrel) {
  engine = carrel;
}

export const callEngine = <Name extends CallName>(
  name: Name,
  request: CallRequest<Name>,
  options?: CallOptions,
): Promise<CallResults[Name]> => engine[name](request, options);

export const isAbortError = (error: unknown) => error instanceof Error && error.name === "AbortError";

export const toError = (error: unknown) => (error instanceof Error ? error : new Error(String(error)));

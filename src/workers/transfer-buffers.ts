import { transfer } from "comlink";

/** Marks the typed arrays in `result` to be transferred instead of copied. The sender must not use them again. */
export function markForTransfer(result: unknown): unknown {
  if (typeof result !== "object" || result === null) return result;
  const parts: unknown[] = ArrayBuffer.isView(result) ? [result] : Object.values(result);
  const buffers = parts.filter((part) => ArrayBuffer.isView(part)).map(({ buffer }) => buffer);
  return transfer(result, [...new Set(buffers.filter((buffer) => buffer instanceof ArrayBuffer))]);
}

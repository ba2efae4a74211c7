import type { CallRequest, CallResults } from "../../api";
import { callEngine } from "./engine";

/** Rows per call. The main thread deserialises this many in a few milliseconds. */
const PAGE_SIZE = 4000;

/** Returns the ids of all the documents that a call lists, in the call's order. */
export async function listDocumentIds<Name extends "documents" | "plot">(name: Name, request: CallRequest<Name>) {
  const ids: number[] = [];
  for (let offset = 0, total = 1; offset < total; offset += PAGE_SIZE) {
    const page: CallResults["documents" | "plot"] = await callEngine(name, { ...request, offset, limit: PAGE_SIZE });
    ids.push(...page.rows.map((row) => ("id" in row ? row.id : row.documentId)));
    total = page.total;
  }
  return ids;
}

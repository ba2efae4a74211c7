// The interface of the UI, `window.carrel` and links: a call's name and a JSON request.
// The page imports only types from here and from the features' api.ts, so the schemas are not in its bundle.
import type * as z from "zod";
import type { CallOptions } from "./common";

/** Each feature's api.ts adds an entry of the form `{ requests: schemas by call, results: types by call }`. */
export interface FeatureApis {}

export type UnionToIntersection<Union> = (Union extends unknown ? (value: Union) => void : never) extends (
  value: infer Intersection,
) => void
  ? Intersection
  : never;

/** @public The API reference reads each call's description from here. */
export type RequestSchemas = UnionToIntersection<FeatureApis[keyof FeatureApis]["requests"]>;
export type CallResults = UnionToIntersection<FeatureApis[keyof FeatureApis]["results"]>;

export type CallName = keyof RequestSchemas;

/** A request as a caller writes it. */
export type CallRequest<Name extends CallName> = z.input<RequestSchemas[Name]>;
/** A request with its defaults filled in. */
export type ResolvedRequest<Name extends CallName> = z.output<RequestSchemas[Name]>;

export type Carrel = {
  [Name in CallName]: (request: CallRequest<Name>, options?: CallOptions) => Promise<CallResults[Name]>;
};

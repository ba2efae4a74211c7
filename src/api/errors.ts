// The errors that a call rejects with. A program tells them apart by `code`; the wording of `message` may change.

type ErrorParameters = Record<string, string | number | boolean | readonly string[] | undefined>;

/** The `Error` that a call rejects with, unless its signal was aborted. */
export interface CallError {
  /** "QueryError" for an invalid query, "StorageError" if the browser's storage failed, and otherwise "Error". */
  name: string;
  /** An English explanation for the user. Its wording may change between releases. */
  message: string;
  /** A stable identifier of the cause, such as "CORPUS_NOT_FOUND". It is "INTERNAL_ERROR" for an unforeseen one. */
  code: string;
  /** The values that the message names, such as `{ corpus: "Novels" }`. */
  parameters: ErrorParameters;
  /** For a "QueryError", the offset in the query at which the invalid part starts. */
  start?: number;
  /** For a "QueryError", the offset at which the invalid part ends. */
  end?: number;
}

export class CarrelError extends Error implements CallError {
  readonly code: string;
  readonly parameters: ErrorParameters;

  /** `code` is a literal in upper snake case, so that the API reference can list it. */
  constructor(code: string, message: string, parameters: ErrorParameters = {}, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.parameters = parameters;
  }
}

/** An invalid query. `start` and `end` are the offsets of the characters to highlight. */
export class QueryError extends CarrelError {
  override name = "QueryError";
  readonly start: number;
  readonly end: number;

  constructor(code: string, message: string, range: { start: number; end: number }, parameters?: ErrorParameters) {
    super(code, message, parameters);
    this.start = range.start;
    this.end = range.end;
  }
}

export const getErrorMessage = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Converts a thrown value to a plain object, since cloning an `Error` for another thread drops its own fields. */
export function serializeError(error: unknown): CallError {
  const { code, parameters } = error instanceof CarrelError ? error : new CarrelError("INTERNAL_ERROR", "");
  const { name = "Error", start, end } = Object(error) as Partial<CallError>;
  return { name, message: getErrorMessage(error), code, parameters, ...(start !== undefined && { start, end }) };
}

export const deserializeError = ({ code, message, parameters, ...fields }: CallError): CarrelError =>
  Object.assign(new CarrelError(code, message, parameters), fields);

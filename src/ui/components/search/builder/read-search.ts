import { QueryError } from "../../../../api/errors";
import { isNameSyntax } from "../../../../core/syntax/highlight";
import type { SearchRequest } from "../search";
import { createBlankCard, createQuery, UnsupportedQueryError, type BuilderQuery } from "./model";
import { readCql } from "./read-cql";
import { readSimpleSearch } from "./read-simple";

interface InitialState {
  query: BuilderQuery;
  ignorePunctuation: boolean;
  /** Why cards cannot represent the search. `query` is then blank. */
  errorMessage?: string;
}

/** Returns the builder's state for `search`. `attribute` is the one that a value without an attribute is compared with. */
export function readSearch(search: SearchRequest, attribute: string): InitialState {
  const ignorePunctuation = search.ignorePunctuation ?? false;
  const blankState = { query: createQuery({ cards: [createBlankCard(attribute)] }), ignorePunctuation };
  if (!search.query.trim() || isNameSyntax(search.syntax)) return blankState;
  try {
    if (search.syntax !== "cql") return readSimpleSearch(search, attribute);
    return { query: readCql(search.query, attribute), ignorePunctuation };
  } catch (error) {
    if (error instanceof UnsupportedQueryError || error instanceof QueryError)
      return { ...blankState, errorMessage: error.message };
    throw error;
  }
}

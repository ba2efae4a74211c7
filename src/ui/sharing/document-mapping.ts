// Document ids and subcorpora are local to one browser's copy of a corpus, so a shared request cannot contain them.
import type { Route, ScopeRequest, ViewRequest } from "../utils/fragment";

export interface DocumentMapping {
  mapDocument: (number: number) => Promise<number>;
  /** Returns a scope that is equivalent to a subcorpus, before mapping. If omitted, subcorpora keep their names. */
  expandSubcorpus?: (subcorpus: string) => Promise<ScopeRequest | undefined>;
}

async function translateScope(scope: ScopeRequest, translation: DocumentMapping): Promise<ScopeRequest> {
  const expanded = scope.subcorpus === undefined ? undefined : await translation.expandSubcorpus?.(scope.subcorpus);
  const selectedIds = scope.documents && new Set(scope.documents);
  const documents = expanded?.documents?.filter((id) => selectedIds?.has(id) ?? true) ?? scope.documents;
  const allOf = [...(expanded?.allOf ?? []), ...(scope.allOf ?? [])];
  return {
    ...scope,
    subcorpus: expanded ? undefined : scope.subcorpus,
    documents: documents && (await Promise.all(documents.map(translation.mapDocument))),
    except: scope.except && (await translateScope(scope.except, translation)),
    containing: scope.containing && {
      ...scope.containing,
      scope: scope.containing.scope && (await translateScope(scope.containing.scope, translation)),
    },
    allOf: allOf.length > 0 ? await Promise.all(allOf.map((part) => translateScope(part, translation))) : undefined,
  };
}

/** Maps the documents in the view's scope, in the reference scope of keywords and in the reader's `document`. */
export async function mapRouteDocuments({ request }: Route, translation: DocumentMapping): Promise<ViewRequest> {
  const { scope, document } = request;
  const against = request.against as ViewRequest | undefined;
  const isReferenceInSameCorpus = against?.scope && (against.corpus ?? request.corpus) === request.corpus;
  return {
    ...request,
    ...(scope && { scope: await translateScope(scope, translation) }),
    ...(isReferenceInSameCorpus && { against: { scope: await translateScope(against.scope!, translation) } }),
    ...(typeof document === "number" && { document: await translation.mapDocument(document) }),
  };
}

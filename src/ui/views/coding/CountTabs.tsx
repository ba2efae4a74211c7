// Codes as the series of the tables that they share with a dictionary's categories.
import { t } from "@lingui/core/macro";
import type { Code } from "../../../features/coding/api-results";
import { CategoryTable } from "../../components/categories/CategoryTable";
import { CooccurrenceTable } from "../../components/categories/CooccurrenceTable";
import { Select } from "../../components/controls";
import { useView } from "../../hooks/useView";
import { openReader } from "../reader/link";
import { createCodedWordSearch, createPassageSearch } from "./requests";

/** Returns the codes of one level of the codebook, and the control that selects it. */
function useCodeLevel(codes: Code[]) {
  const { request, update } = useView<{ parent: string }>();
  const parents = [...new Set(codes.map((code) => code.parent))].filter(Boolean);
  const parent = parents.find((name) => name === request.parent) ?? "";
  const control = parents.length > 0 && (
    <Select
      inline
      label={t`Codes`}
      value={parent}
      options={[["", t`Top level`], ...parents.map((name) => [name, t`Subcodes of ${name}`] as const)]}
      onChange={(name) => update({ parent: name || undefined })}
    />
  );
  return { names: codes.filter((code) => code.parent === parent).map(({ name }) => name), control };
}

export function CountsTab({ codes }: { codes: Code[] }) {
  const { request, inScope, update } = useView<{ counted: "passages" | "words" }>();
  const { counted = "passages" } = request;
  const { names, control } = useCodeLevel(codes);
  const createSearch = counted === "words" ? createCodedWordSearch : createPassageSearch;
  return (
    <CategoryTable
      series={names.map((name) => ({ name, search: createSearch(name) }))}
      onOpenDocument={(documentId) => openReader(inScope, { documentId })}
    >
      {control}
      <Select
        inline
        label={t({ message: "Count", context: "what to count" })}
        hint={t`A passage counts in the group in which it starts.`}
        value={counted}
        options={{ passages: t`Coded passages`, words: t`Coded words` }}
        onChange={(choice) => update({ counted: choice })}
      />
    </CategoryTable>
  );
}

/** The hits are words, so that a long coded passage counts in every paragraph that it reaches. */
export function CooccurrenceTab({ codes }: { codes: Code[] }) {
  const { names, control } = useCodeLevel(codes);
  return (
    <CooccurrenceTable series={names.map((name) => ({ name, search: createCodedWordSearch(name) }))}>
      {control}
    </CooccurrenceTable>
  );
}

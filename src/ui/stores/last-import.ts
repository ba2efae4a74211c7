// The report of this tab's last import. It survives a reload and is cleared when its corpus is deleted.
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { ImportReport } from "../../features/importing/api";
import { useCorpora } from "./corpora";

/** The sessionStorage quota is about 5 MB, and one file's row takes about 200 characters. */
export const MAX_PERSISTED_FILES = 4000;

export interface LastImportReport
  extends
    Pick<ImportReport, "added" | "notes" | "documents" | "tokens">,
    Partial<Pick<ImportReport, "read" | "skipped">> {
  files: { read: number; skipped: number };
  /** Each format, encoding and note with its file count, most frequent first. */
  kinds?: [kind: string, files: number][];
}

const omitIfTooLong = <Row>(rows: Row[] | undefined) => (rows && rows.length <= MAX_PERSISTED_FILES ? rows : undefined);

export const useLastImport = create(
  persist<{ report?: LastImportReport }>(() => ({}), {
    name: "carrel-import",
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ report }) => ({
      report: report && {
        ...report,
        read: omitIfTooLong(report.read),
        skipped: omitIfTooLong(report.skipped),
        kinds: omitIfTooLong(report.kinds),
      },
    }),
  }),
);

export const clearReportOnCorpusDeletion = () =>
  useCorpora.subscribe(({ corpora, refreshing }) => {
    if (refreshing) return;
    const { report } = useLastImport.getState();
    if (report && corpora?.every(({ id }) => id !== report.added.corpusId))
      useLastImport.setState({ report: undefined });
  });

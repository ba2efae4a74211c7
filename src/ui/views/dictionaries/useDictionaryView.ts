import type { PassageUnit } from "../../../api/common";
import type { GroupingState } from "../../components/trends/fields";
import { useView } from "../../hooks/useView";

export type DictionaryTab = "entries" | "table" | "pairs" | "scores";

interface DictionaryState extends GroupingState {
  dictionary: string;
  tab: DictionaryTab;
  /** The path of the category that is being edited. */
  path: string[];
  /** The categories of the tables: those of the top level, "all", "leaves", or the children of the category of this name. */
  level: string;
  /** The category and the id of the document whose scores are drawn, and their axis. */
  scored: string;
  scoredDocument: number;
  scoreAxis: GroupingState;
  unit: PassageUnit;
}

export const useDictionaryView = () => useView<DictionaryState>();

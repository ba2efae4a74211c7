// The page's cached list of stored WordPiece vocabularies.
import { useEffect } from "react";
import { create } from "zustand";
import type { VocabularyRow } from "../../features/wordpiece/api";
import { callEngine } from "./engine";
import { notifyOnError } from "./notices";

const useStore = create<{ vocabularies?: VocabularyRow[] }>(() => ({}));

export async function refreshVocabularies() {
  useStore.setState({ vocabularies: (await notifyOnError(callEngine("listVocabularies", {}))) ?? [] });
}

/** Returns undefined until the first listing has loaded. */
export function useVocabularies(): VocabularyRow[] | undefined {
  useEffect(() => void refreshVocabularies(), []);
  return useStore(({ vocabularies }) => vocabularies);
}

export const findVocabulary = (vocabularies: VocabularyRow[], name: string | undefined) =>
  vocabularies.find((vocabulary) => vocabulary.name === name || vocabulary.exactName === name);

/** Removes the checksum suffix from a vocabulary's exact name. */
export const stripChecksum = (name: string) => name.replace(/@[\da-f]{8}$/, "");

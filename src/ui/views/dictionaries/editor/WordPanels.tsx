// Lists of words that one click adds to a category, or excludes from it.
import { t } from "@lingui/core/macro";
import { Minus, Plus } from "lucide-react";
import { useState } from "react";
import { Button, Select } from "../../../components/controls";
import { LinesLink, type LinesRequest } from "../../../components/links";
import { ErrorMessage } from "../../../components/messages";
import { useModels } from "../../../components/models/useModels";
import { isolateBidi, Text } from "../../../components/Text";
import { useCall } from "../../../hooks/useCall";
import { notifyOnError } from "../../../stores/notices";
import { addKeyFilters, getResultRequest, getWordLines } from "../../../utils/concordance-requests";
import { formatNumber, joinClassNames } from "../../../utils/format";
import styles from "./Editor.module.css";
import type { Editor } from "./useEditor";

interface PanelProps {
  editor: Editor;
  path: string[];
  /** The lines of the entry or the category. */
  lines: LinesRequest;
}

const MAX_MATCHED_WORDS = 12;
const SUGGESTION_COUNT = 20;

function WordButton({ editor, path, word, exclude }: Omit<PanelProps, "lines"> & { word: string; exclude?: true }) {
  const label = exclude ? t`Exclude ${{ word: isolateBidi(word) }}` : t`Add ${{ word: isolateBidi(word) }}`;
  const entries = [{ text: word.replace(/[*?|\\]/g, "\\$&"), exclude }];
  return (
    <Button
      kind="quiet"
      className={styles.rowButton}
      aria-label={label}
      title={label}
      onClick={({ detail }) => detail < 2 && notifyOnError(editor.edit({ kind: "add", path, entries }))}
    >
      {exclude ? <Minus /> : <Plus />}
    </Button>
  );
}

/** Returns the scope of `lines` with the attribute that the dictionary matches, once that is known. */
function useMatchedScope({ corpus, scope }: LinesRequest, { dictionary }: Editor) {
  const attribute = useCall("getDictionary", { corpus, dictionary }).data?.content.attribute;
  return attribute === undefined ? undefined : { corpus, scope: { ...scope, attribute } };
}

export function MatchedWords({ editor, path, text, lines }: PanelProps & { text: string }) {
  const inScope = useMatchedScope(lines, editor);
  const hits = { ...lines, ...inScope };
  const { data, loading } = useCall("breakdown", inScope && { ...hits, limit: MAX_MATCHED_WORDS });
  if (!data) return null;
  const { query, syntax } = getResultRequest<"breakdown">(data);
  return (
    <>
      <h2>{t`Most frequent hits of “${{ entry: isolateBidi(text) }}”`}</h2>
      <ul className={joinClassNames(styles.words, loading && "stale")}>
        {data.rows.map(({ value, count }) => (
          <li key={value}>
            <LinesLink request={addKeyFilters({ ...hits, query, syntax }, [{ by: "node", value }])}>
              <Text>{value}</Text> <span className="muted small">{formatNumber(count)}</span>
            </LinesLink>
            <WordButton editor={editor} path={path} word={value} exclude />
          </li>
        ))}
      </ul>
    </>
  );
}

export function Suggestions({ editor, path, lines }: PanelProps) {
  const models = useModels(lines.corpus, "vectors", undefined).rows.filter(({ finished }) => finished);
  const [choice, setChoice] = useState<string>();
  const model = choice ?? models.at(0)?.name ?? "";
  const inScope = useMatchedScope(lines, editor);
  const { data, error, loading } = useCall(
    "suggestEntries",
    inScope && { ...inScope, category: lines.query, model: model || undefined, limit: SUGGESTION_COUNT },
  );
  return (
    <>
      <Select<string>
        label={t`Suggestions`}
        hint={models.length === 0 ? t`Train word vectors for words of similar meaning.` : undefined}
        value={model}
        options={[["", t`Collocates`], ...models.map(({ name }) => [name, t`Similar in “${name}”`] as const)]}
        onChange={setChoice}
      />
      <ErrorMessage error={error} />
      {data?.rows.length === 0 && <p className="muted small">{t`There are none yet. Add a few frequent words.`}</p>}
      <ul aria-label={t`Suggested words`} className={joinClassNames(styles.words, loading && "stale")}>
        {data?.rows.map(({ word }) => (
          <li key={word}>
            <LinesLink request={getWordLines(inScope!, [word])}>
              <Text>{word}</Text>
            </LinesLink>
            <WordButton editor={editor} path={path} word={word} />
          </li>
        ))}
      </ul>
    </>
  );
}

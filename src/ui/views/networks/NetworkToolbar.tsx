import { t } from "@lingui/core/macro";
import type { EntityKind, EntitySource } from "../../../api/entities";
import { DEFAULT_WINDOW_WORDS, MAX_NODES, MIN_WINDOW_WORDS } from "../../../features/networks/api-defaults";
import { NumberField, Select, TextField } from "../../components/controls";
import { Toolbar } from "../../components/View";
import { OptionsPopover } from "../../components/controls/OptionsPopover";
import { KIND_LABEL, KIND_LABELS, SOURCE_LABELS } from "./labels";
import { useNetwork } from "./useNetwork";

/** No kind of span has a space in its name. */
const [WINDOW_OPTION, DICTIONARY_PREFIX] = [" window", "dictionary "];

const PASSAGE_LABELS: Partial<Record<string, string>> = {
  scene: t`Scene`,
  s: t`Sentence`,
  p: t`Paragraph`,
  document: t`Document`,
  [WINDOW_OPTION]: t`Window of words`,
};

function NodeSelect() {
  const { corpus, sources, dictionaryName, settings, update } = useNetwork();
  const options = [
    ...sources.map((source) => [source, SOURCE_LABELS[source]] as const),
    ...corpus.dictionaries.map(({ name }) => [DICTIONARY_PREFIX + name, t`Categories of “${name}”`] as const),
  ];
  function selectNodes(option: string) {
    const dictionary = option.startsWith(DICTIONARY_PREFIX) ? option.slice(DICTIONARY_PREFIX.length) : undefined;
    const source = dictionary ? "categories" : (option as EntitySource);
    update({ source, dictionary, level: undefined, kind: undefined, passage: undefined, maxNodes: undefined });
  }
  const value = settings.source ?? DICTIONARY_PREFIX + dictionaryName;
  return <Select inline label={t`Nodes`} value={value} options={options} onChange={selectNodes} />;
}

function PassageFields() {
  const { corpus, settings, update } = useNetwork();
  const { source, passage } = settings;
  const hasScenes = source === "speakers" || corpus.spans.includes("scene");
  const kinds = new Set([...(hasScenes ? ["scene"] : []), "s", "p", "document", WINDOW_OPTION, ...corpus.spans]);
  return (
    <>
      <Select
        inline
        label={t`Linked by`}
        hint={t`Two nodes are linked if they occur in the same passage of this kind.`}
        value={typeof passage === "number" ? WINDOW_OPTION : passage}
        options={Array.from(kinds, (kind) => [kind, PASSAGE_LABELS[kind] ?? kind] as const)}
        onChange={(kind) => update({ passage: kind === WINDOW_OPTION ? DEFAULT_WINDOW_WORDS : kind })}
      />
      {typeof passage === "number" && (
        <NumberField
          inline
          label={t`Words`}
          hint={t`Each document is cut into consecutive windows of about this length.`}
          min={MIN_WINDOW_WORDS}
          value={passage}
          onChange={(wordCount) => update({ passage: wordCount })}
        />
      )}
    </>
  );
}

function NetworkOptions() {
  const { corpus, request, settings, dictionaryName, level, levelCount, seed, update } = useNetwork();
  const { ignored: _, ...kindLabels } = KIND_LABELS;
  return (
    <OptionsPopover>
      <NumberField
        label={t`Maximum number of nodes`}
        hint={t`The most frequent ones are used. Every measure is of the network of those alone.`}
        min={1}
        max={MAX_NODES}
        placeholder={t({ message: "All", context: "nodes" })}
        value={settings.maxNodes}
        onChange={(maxNodes) => update({ maxNodes })}
        onClear={() => update({ maxNodes: MAX_NODES })}
      />
      <NumberField
        label={t`Minimum weight`}
        hint={t`An edge needs this many shared passages.`}
        min={1}
        value={settings.minWeight}
        onChange={(minWeight) => update({ minWeight })}
      />
      {settings.source && (
        <Select<EntityKind | "">
          label={KIND_LABEL}
          hint={t`You can classify names and merge aliases under “People and places”.`}
          value={request.kind ?? ""}
          options={{ "": t({ message: "All", context: "kinds of entity" }), ...kindLabels }}
          onChange={(kind) => update({ kind: kind || undefined })}
        />
      )}
      {settings.source && corpus.dictionaries.length > 0 && (
        <Select
          label={t`Add the categories of`}
          value={dictionaryName ?? ""}
          options={[["", t`No dictionary`], ...corpus.dictionaries.map(({ name }) => [name, name] as const)]}
          onChange={(dictionary) => update({ dictionary: dictionary || undefined })}
        />
      )}
      {levelCount > 1 && (
        <NumberField
          label={t`Level of categories`}
          hint={t`At level 1, a category includes its subcategories.`}
          min={1}
          max={levelCount}
          value={level}
          onChange={(next) => update({ level: next })}
        />
      )}
      <NumberField
        label={t`Seed`}
        hint={t`Try several, to see which communities are stable.`}
        min={0}
        max={0xffff_ffff}
        value={seed}
        onChange={(next) => update({ seed: next })}
      />
    </OptionsPopover>
  );
}

function FilterField() {
  const { request, update } = useNetwork();
  if ((request.tab ?? "graph") === "graph") return null;
  return (
    <TextField
      inline
      lazy
      label={t`Filter`}
      hint={t`Lists only the rows with this text in a name. The network stays the same.`}
      value={request.filter ?? ""}
      onChange={(text) => update({ filter: text || undefined }, { replace: true })}
    />
  );
}

export const NetworkToolbar = () => (
  <Toolbar>
    <NodeSelect />
    <PassageFields />
    <FilterField />
    <NetworkOptions />
  </Toolbar>
);

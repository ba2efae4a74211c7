import { plural, t } from "@lingui/core/macro";
import { Highlighter, Info, Search } from "lucide-react";
import { useRef } from "react";
import { Button, Popover } from "../../components/controls";
import { PropertyList } from "../../components/PropertyList";
import { ErrorMessage } from "../../components/messages";
import { ResultNotices } from "../../components/results/notices";
import { SearchBox } from "../../components/search";
import { View } from "../../components/View";
import { useCall } from "../../hooks/useCall";
import { useView } from "../../hooks/useView";
import { SimilarityButton } from "../passages/SimilarityButton";
import { CodingArea, type CodingAreaHandle } from "./coding/CodingArea";
import { HitBar, findNearestHit } from "./HitBar";
import type { ReaderState } from "./link";
import styles from "./Reader.module.css";
import { ScanReader } from "./pages/ScanReader";
import type { DocumentRow } from "../../../api/corpus";

function Details({ document }: { document: DocumentRow | undefined }) {
  return (
    <Popover label={t`Details`} icon={<Info />} kind="quiet" width={28} placement="bottom end">
      {document && <PropertyList properties={[[t`File`, document.name], ...Object.entries(document.metadata)]} />}
    </Popover>
  );
}

export default function ReaderView() {
  const { corpus, request, update } = useView<ReaderState>();
  const { document: id = 0, position, length = 0, search, model } = request;
  const baseRequest = { corpus: corpus.name, model, document: id, words: 0 };
  const documentInfo = useCall("passage", baseRequest);
  const { attribute, pieces } = request.scope ?? {};
  const searchResult = useCall("passage", search && { ...baseRequest, scope: { attribute, pieces }, search });
  const document =
    documentInfo.loading && documentInfo.data?.document.id !== id ? undefined : documentInfo.data?.document;
  const hits = (searchResult.data?.document.id === id && searchResult.data.hits) || [];
  const requestedSpan =
    position === undefined
      ? undefined
      : (hits.find((hit) => hit.position === position && hit.length === length) ?? { position, length });
  const target = request.nearestHit ? findNearestHit(hits, position ?? 0) : requestedSpan;
  const updateState = (changes: Partial<ReaderState>) =>
    update({ nearestHit: undefined, ...changes }, { replace: true });
  const codingArea = useRef<CodingAreaHandle>(null);

  const actions = (
    <div className="row icons-when-narrow" style={{ gap: 0 }}>
      <Popover label={t`Find`} icon={<Search />} kind="quiet" width={37} placement="bottom end">
        {(close) => (
          <SearchBox
            autoFocus
            label={t`Find in this document`}
            submitLabel={t`Find`}
            value={search ?? {}}
            error={searchResult.error}
            onSearch={(next) => {
              updateState({ search: next.query.trim() ? next : undefined, length: undefined, nearestHit: true });
              close();
            }}
          />
        )}
      </Popover>
      <Button
        kind="quiet"
        title={t`Code a passage: select it with the pointer, or press C in the text`}
        onClick={() => codingArea.current?.startSelection()}
      >
        <Highlighter /> {t({ message: "Code", context: "verb" })}
      </Button>
      <SimilarityButton document={id} />
      <Details document={document} />
    </div>
  );
  return (
    <View
      title={
        <bdi className={styles.title} title={document?.title}>
          {document?.title ?? t`Reader`}
        </bdi>
      }
      description={document && plural({ wordCount: document.words }, { one: "# word", other: "# words" })}
      actions={actions}
    >
      <ErrorMessage error={documentInfo.error ?? searchResult.error} />
      <ResultNotices method={(searchResult.data ?? documentInfo.data)?.method} />
      {document && search && (
        <HitBar
          hits={hits}
          wordCount={document.words}
          position={target?.position}
          onSelect={(hit) => updateState({ position: hit.position, length: hit.length })}
        />
      )}
      {document && (
        <CodingArea ref={codingArea} document={document} target={target}>
          <ScanReader
            corpus={corpus.name}
            model={model}
            document={document}
            hits={hits}
            target={target}
            onSelect={(next) => updateState({ position: next, length: 0 })}
          />
        </CodingArea>
      )}
    </View>
  );
}

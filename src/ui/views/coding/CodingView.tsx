import { t } from "@lingui/core/macro";
import { UserPen } from "lucide-react";
import type { Codebook } from "../../../features/coding/api-results";
import type { SeriesMeasure } from "../../components/categories/series";
import { DialogButton } from "../../components/controls";
import { Result } from "../../components/results";
import { ScopePicker } from "../../components/scope";
import { Tabs } from "../../components/Tabs";
import { View } from "../../components/View";
import { useCall } from "../../hooks/useCall";
import { useView } from "../../hooks/useView";
import { AgreementTab } from "./AgreementTab";
import { BackupStatus } from "./BackupStatus";
import { CodebookTab } from "./CodebookTab";
import { useCoder } from "./coder";
import { CoderDialog } from "./CoderDialog";
import { CooccurrenceTab, CountsTab } from "./CountTabs";
import { DetachedTab } from "./DetachedTab";
import { ExchangeMenu } from "./ExchangeMenu";
import { HistoryButtons } from "./HistoryButtons";
import { PassagesTab } from "./PassagesTab";

type Tab = "codebook" | "passages" | "counts" | "pairs" | "agreement" | "detached";

function CodingTabs({ codebook }: { codebook: Codebook }) {
  const { corpus, request, update } = useView<{ tab: Tab; measure: SeriesMeasure }>();
  const { coder } = useCoder();
  const { codes, detachedCount } = codebook;
  const options: Partial<Record<Tab, string>> = {
    codebook: t`Codebook`,
    ...(codes.length > 0 && {
      passages: t`Passages`,
      counts: t`Counts`,
      pairs: t`Co-occurrence`,
      agreement: t`Agreement`,
    }),
    ...(detachedCount > 0 && { detached: t`Detached` }),
  };
  const tab = request.tab && Object.hasOwn(options, request.tab) ? request.tab : "codebook";
  const actions = (
    <div className="row icons-when-narrow" style={{ gap: 0 }}>
      <HistoryButtons corpus={corpus} codebook={codebook} />
      <DialogButton kind="quiet" renderDialog={(close) => <CoderDialog codebook={codebook} onClose={close} />}>
        <UserPen /> <bdi>{coder || t`Your name`}</bdi>
      </DialogButton>
      <ExchangeMenu codebook={codebook} />
    </div>
  );
  return (
    <Tabs<Tab>
      label={t`Coding`}
      value={tab}
      options={options}
      aside={actions}
      onChange={(next) => update({ tab: next, ...(next === "counts" && { measure: request.measure ?? "hits" }) })}
    >
      {tab === "codebook" && <CodebookTab codes={codes} />}
      {tab === "passages" && <PassagesTab codebook={codebook} />}
      {tab === "counts" && <CountsTab codes={codes} />}
      {tab === "pairs" && <CooccurrenceTab codes={codes} />}
      {tab === "agreement" && <AgreementTab codebook={codebook} />}
      {tab === "detached" && <DetachedTab />}
    </Tabs>
  );
}

export default function CodingView() {
  const { corpus } = useView();
  const state = useCall("codebook", { corpus: corpus.name });
  return (
    <View title={t`Coding`} description={t`Your codes, and the passages that have them.`} actions={<ScopePicker />}>
      <Result state={state}>
        {(codebook) => (
          <>
            {codebook.codes.length > 0 && <BackupStatus codebook={codebook} onSaved={state.reload} />}
            <CodingTabs codebook={codebook} />
          </>
        )}
      </Result>
    </View>
  );
}

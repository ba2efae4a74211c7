import { t } from "@lingui/core/macro";
import { ViewLink } from "../../components/links";
import { ScopePicker } from "../../components/scope";
import { Tabs } from "../../components/Tabs";
import { View } from "../../components/View";
import { GraphTab } from "./graph/GraphTab";
import { NetworkToolbar } from "./NetworkToolbar";
import { NoEntitiesMessage } from "./NoEntitiesMessage";
import { EdgesTab, NodesTab } from "./table-tabs";
import { useNetwork } from "./useNetwork";

const TAB_LABELS = { graph: t`Graph`, nodes: t`Nodes`, edges: t`Edges` };

export default function NetworkView() {
  const { corpus, request, settings, dictionaryName, update } = useNetwork();
  const { tab = "graph" } = request;
  const hasNodes = settings.source !== undefined || dictionaryName !== undefined;
  return (
    <View
      title={t`Networks`}
      description={t`Speakers, names or categories that share passages.`}
      actions={hasNodes && <ScopePicker attribute={false} />}
    >
      {hasNodes ? (
        <>
          <NetworkToolbar />
          <Tabs
            label={t`Ways to see the network`}
            value={tab}
            options={TAB_LABELS}
            onChange={(next) => update({ tab: next })}
          >
            {{ graph: <GraphTab />, nodes: <NodesTab />, edges: <EdgesTab /> }[tab]}
          </Tabs>
        </>
      ) : (
        <NoEntitiesMessage
          actions={
            <ViewLink
              view="dictionaries"
              request={{ corpus: corpus.name }}
            >{t`Make a dictionary of categories`}</ViewLink>
          }
        />
      )}
    </View>
  );
}

import { t } from "@lingui/core/macro";
import { listEntitySources, type EntityKind, type EntitySource } from "../../../../api/entities";
import { Select, TextField } from "../../../components/controls";
import { ScopePicker } from "../../../components/scope";
import { Toolbar, View } from "../../../components/View";
import { useView } from "../../../hooks/useView";
import { KIND_LABEL, KIND_LABELS, SOURCE_LABELS } from "../labels";
import { NoEntitiesMessage } from "../NoEntitiesMessage";
import { EntityTable } from "./EntityTable";

export default function EntitiesView() {
  const { corpus, request, inScope, update } = useView<{ source: EntitySource; kind: EntityKind; filter: string }>();
  const sources = listEntitySources(corpus);
  const { kind, filter } = request;
  const source = sources.find((other) => other === request.source) ?? sources.at(0);
  return (
    <View
      title={t`People and places`}
      description={t`Speakers and names, with the aliases that you have merged.`}
      actions={source && <ScopePicker attribute={false} />}
    >
      {source ? (
        <>
          <Toolbar>
            <Select
              inline
              label={t({ message: "List", context: "which entities" })}
              value={source}
              options={sources.map((option) => [option, SOURCE_LABELS[option]] as const)}
              onChange={(option) => update({ source: option })}
            />
            <Select<EntityKind | "">
              inline
              label={KIND_LABEL}
              value={kind ?? ""}
              options={{ "": t({ message: "All", context: "kinds of entity" }), ...KIND_LABELS }}
              onChange={(option) => update({ kind: option || undefined })}
            />
            <TextField
              inline
              lazy
              label={t`Filter`}
              value={filter ?? ""}
              onChange={(text) => update({ filter: text || undefined }, { replace: true })}
            />
          </Toolbar>
          <EntityTable key={`${corpus.id} ${source}`} request={{ ...inScope, source, kinds: kind && [kind], filter }} />
        </>
      ) : (
        <NoEntitiesMessage />
      )}
    </View>
  );
}

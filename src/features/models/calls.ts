import { modelsRequests } from "./api";
import { openCorpus } from "../../engine/job";
import { deleteModel, listModels, hasSameText } from "../../engine/model-store";
import { addNameSuffix } from "../../core/common/unique-name";
import { defineFeature } from "../../engine/feature";
import { countStoredBytes } from "../../core/corpus/manifest";
import type { ModelKind } from "./api-kinds";

export default defineFeature(modelsRequests, {
  async listModels({ corpus }, job) {
    const { manifest } = await openCorpus(corpus, job);
    return (await listModels(manifest)).map(({ name, model }) => ({
      name,
      kind: model.kind as ModelKind,
      description: model.description,
      finished: model.finished,
      outdated: !hasSameText(model.pinned, manifest),
      storedBytes: countStoredBytes(model.state),
    }));
  },
  deleteModel: {
    freesStorage: true,
    async run({ corpus, model }, job) {
      const { manifest } = await openCorpus(corpus, job);
      await deleteModel(manifest, model);
      // The deleted model's pins must not open a later model of the same name.
      await job.registry.notifyModelRenamed(manifest, model, addNameSuffix(model, "deleted"));
    },
  },
  async exportModel(request, job) {
    const kinds = Object.values(await job.registry.getModelKinds());
    return kinds.find(({ exportFormats }) => exportFormats.includes(request.format))!.exportModel(request, job);
  },
});

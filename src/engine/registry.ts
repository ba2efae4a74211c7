// Looks up what the features declare, and loads the deferred ones at the first lookup that needs them.
import type { Feature, Registry } from "./feature";

export interface FeatureSource {
  /** What an empty start page needs. */
  startup: Feature[];
  loadDeferred(): Promise<Feature[]>;
}

const findDefinition = (features: Feature[], name: string) =>
  features.find(({ calls }) => Object.hasOwn(calls, name))?.calls[name];

export function createRegistry(source: FeatureSource): Registry {
  let allFeatures: Feature[] | undefined;
  const loadAll = async () => (allFeatures ??= [...source.startup, ...(await source.loadDeferred())]);
  return {
    findCall: async (name) => findDefinition(source.startup, name) ?? findDefinition(await loadAll(), name),
    listCallNames: async () => (await loadAll()).flatMap(({ calls }) => Object.keys(calls)),
    getModelKinds: async () =>
      Object.fromEntries((await loadAll()).flatMap(({ modelKinds = {} }) => Object.entries(modelKinds))),
    async notifyModelRenamed(manifest, oldName, newName) {
      for (const feature of await loadAll()) await feature.onModelRenamed?.(manifest, oldName, newName);
    },
  };
}

// Executes calls: validates the request, runs its handler with a job, and reclaims storage afterwards.
import { t } from "@lingui/core/macro";
import type { CallName } from "../api";
import type { CallOptions, Progress } from "../api/common";
import { CarrelError, getErrorMessage } from "../api/errors";
import { discardExpired } from "../core/indexing/staging";
import { collectIfIdle, withRecordsLock } from "../core/storage/locks";
import { ComputeResources, type Platform } from "./compute-resources";
import { upgradeCorpora } from "./corpus-upgrade";
import { createThrottledReporter } from "./progress";
import type { CallDefinition, Job, Registry } from "./feature";
import { createRegistry, type FeatureSource } from "./registry";
import { records } from "../core/storage/records";

interface EngineCallOptions extends CallOptions {
  /** Is applied to the result of a call that declares `transfersResult`. */
  transfer?: (result: unknown) => unknown;
}

export type Engine = (name: string, request: unknown, options?: EngineCallOptions) => Promise<unknown>;

/** The part of a job that nested calls share. */
type JobContext = Omit<Job, "name" | "pieceSupport" | "call" | "notices">;

async function getCall(name: string, registry: Registry): Promise<CallDefinition> {
  const definition = await registry.findCall(name);
  if (definition) return definition;
  const available = await registry.listCallNames();
  throw new CarrelError(
    "CALL_NOT_FOUND",
    t`Carrel has no call "${name}". It has ${{ available: available.join(", ") }}.`,
    {
      call: name,
      available,
    },
  );
}

async function dispatch(name: string, request: unknown, context: JobContext): Promise<unknown> {
  const { schema, run, pieces: pieceSupport = "reject" } = await getCall(name, context.registry);
  const { data, error } = schema.safeParse(request ?? {});
  if (error) throw (await import("./request-errors")).createRequestError(name, request, error);
  context.signal.throwIfAborted();
  const call = (innerName: string, innerRequest: unknown) => dispatch(innerName, innerRequest, context);
  return run(data as never, { ...context, name: name as CallName, pieceSupport, call, notices: new Set() });
}

/** The first message is V8's and JavaScriptCore's, and the second SpiderMonkey's. */
const STACK_OVERFLOW = /^(Maximum call stack size exceeded|too much recursion)/;

/** Old corpora are upgraded, and unreferenced records deleted, this long after the last call has ended. */
const MAINTENANCE_DELAY_MS = 2000;

export function createEngine(platform: Platform, features: FeatureSource): Engine {
  const { shardLimits } = platform;
  const registry = createRegistry(features);
  const resources = new ComputeResources(platform);
  let maintenanceTimer: ReturnType<typeof setTimeout> | undefined;
  // A storage failure here is ignored, because the next call will encounter and report it.
  const reclaimStorage = () =>
    discardExpired()
      .then(collectIfIdle)
      .catch(() => {});
  const attemptedUpgrades = new Set<string>();
  const maintainStorage = async () => {
    await upgradeCorpora(attemptedUpgrades, (upgrade) =>
      resources.withThreads(({ group }) => upgrade({ pool: group.pool, report() {}, shardLimits })),
    ).catch(() => {});
    await reclaimStorage();
  };
  const scheduleMaintenance = () => {
    clearTimeout(maintenanceTimer);
    maintenanceTimer = setTimeout(() => void maintainStorage(), MAINTENANCE_DELAY_MS);
  };

  return async (name, request, { signal = new AbortController().signal, onProgress, transfer } = {}) => {
    const { transfersResult, freesStorage } = await getCall(name, registry);
    const reportThrottled = createThrottledReporter(onProgress);
    let notice = "";
    const report = (progress: Progress) => reportThrottled({ ...progress, stage: notice + progress.stage });
    const result = await withRecordsLock(() =>
      resources.withThreads(async (threads) => {
        const importContext = {
          pool: threads.group.pool,
          signal,
          report,
          shardLimits,
          memoryBytes: 2 * resources.batchBytes,
        };
        try {
          return await dispatch(name, request, {
            resources,
            registry,
            records,
            signal,
            report,
            pool: threads.pool,
            batchBytes: resources.batchBytes,
            compute: (operation, input, job) =>
              resources.compute(threads, { operation, input, signal }, job, (reason) => (notice = `${reason} `)),
            importContext,
          });
        } catch (error) {
          if (STACK_OVERFLOW.test(getErrorMessage(error)))
            throw new CarrelError(
              "INPUT_TOO_DEEP",
              t`Cannot run ${name}: its input is nested too deeply. Nothing was changed.`,
              { call: name },
              { cause: error },
            );
          // Compare by name, because an error from another thread has lost its class.
          const isCorrupt = error instanceof Error && error.name === "DamageError";
          throw isCorrupt ? await (await import("./integrity")).explainDamage(error, request, importContext) : error;
        }
      }),
    ).finally(async () => {
      if (freesStorage) await reclaimStorage();
      scheduleMaintenance();
    });
    return transfersResult && transfer ? transfer(result) : result;
  };
}

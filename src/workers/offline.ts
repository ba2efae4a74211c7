// Registers the service worker, which exists only in the built app.

/** Installation fetches the whole app, which should not compete with a user's first job. */
const IDLE_MS = 3000;

export function enableOfflineUse(getIdleMs: () => number, onUpdate: () => void): void {
  const container = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!container || import.meta.env.DEV) return;
  async function register() {
    const registration = await container!.register("service-worker.js");
    if (!registration.active) return;
    const checkForUpdate = () => registration.waiting && onUpdate();
    registration.addEventListener("updatefound", () =>
      registration.installing?.addEventListener("statechange", checkForUpdate),
    );
    registration.installing?.addEventListener("statechange", checkForUpdate);
    checkForUpdate();
  }
  // Where a browser forbids service workers, as some do in private windows, the app still works online.
  const registerWhenIdle = () =>
    setTimeout(() => (getIdleMs() < IDLE_MS ? registerWhenIdle() : void register().catch(() => {})), 500);
  registerWhenIdle();
}

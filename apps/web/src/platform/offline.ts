import { IS_ONE_FILE, pathTo } from "./paths";

/** Makes the site work offline. Calls `onRelease` when a newer version is waiting to take over. */
export function startServiceWorker(onRelease: () => void): void {
  if (process.env.NODE_ENV !== "production" || IS_ONE_FILE) return;
  // Registration fails over plain HTTP or when storage is blocked. The game still works online.
  register(onRelease).catch(() => {});
}

/** Lets the waiting release take over. Every open tab then reloads. */
export async function acceptRelease(): Promise<void> {
  const { waiting } = await navigator.serviceWorker.ready;
  if (waiting) waiting.postMessage({ type: "SKIP_WAITING" });
  else location.reload();
}

async function register(onRelease: () => void): Promise<void> {
  const { serviceWorker } = navigator;
  // Another site may be using this address by now. If so, the worker unregisters itself.
  serviceWorker.onmessage = ({ data }) => data === "retired" && location.reload();
  serviceWorker.controller?.postMessage("retire-if-gone");

  const registration = await serviceWorker.register(pathTo("sw.js"));
  function offerRelease(): void {
    // With no active worker, this is the first visit and not a new release.
    if (!registration.waiting || !registration.active) return;
    serviceWorker.oncontrollerchange = () => location.reload();
    onRelease();
  }
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerRelease);
  registration.onupdatefound = watchInstall;
  watchInstall();
  offerRelease();
  await registration.update();
}

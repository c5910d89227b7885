import { pathTo } from "./paths";

/** Starts the service worker. `onRelease` is called when it has fetched a newer site than this. */
export function workOffline(onRelease: () => void): void {
  if (process.env.NODE_ENV !== "production") return;
  try {
    const { serviceWorker } = navigator;
    if (serviceWorker.controller) serviceWorker.oncontrollerchange = onRelease;
    // Another site may have this address by now. The worker then makes way for it.
    serviceWorker.onmessage = ({ data }) => data === "retired" && location.reload();
    serviceWorker.controller?.postMessage("retire-if-gone");
    serviceWorker
      .register(pathTo("sw.js"))
      .then((worker) => worker.update())
      .catch(() => {});
  } catch {
    // Plain HTTP and blocked storage have no service workers. The game still plays online.
  }
}

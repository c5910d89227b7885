import { type AppStorage, browserStorage } from "@guerra/core/frontend";

export const KEY_PREFIX = "guerra.";

export const storage: AppStorage = browserStorage(KEY_PREFIX);

/** iOS clears a site's storage after seven days without a visit, unless it is on the Home Screen. */
export function isStorageShortLived(): boolean {
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
}

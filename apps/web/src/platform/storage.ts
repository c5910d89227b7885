import { type AppStorage, browserStorage } from "@guerra/core/frontend";

export const KEY_PREFIX = "guerra.";

export const storage: AppStorage = browserStorage(KEY_PREFIX);

/**
 * Safari clears a site's storage after seven days without a visit, unless the site is installed.
 * Only Safari has `navigator.standalone`.
 */
export function isStorageShortLived(): boolean {
  return "standalone" in navigator && !navigator.standalone;
}

import { type AppStorage, browserStorage } from "@guerra/core/frontend";

export const KEY_PREFIX = "guerra.";

export const storage: AppStorage = browserStorage(KEY_PREFIX);

/** Safari, which alone has `standalone`, clears the storage of a site that is not installed after seven days. */
export function isStorageShortLived(): boolean {
  return "standalone" in navigator && !navigator.standalone;
}

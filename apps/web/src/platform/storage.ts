import type { AppStorage } from "@guerra/core/frontend";

export const KEY_PREFIX = "guerra.";

export const browserStorage: AppStorage = {
  names: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length)),
  read: (name) => localStorage.getItem(KEY_PREFIX + name),
  write: (name, text) => localStorage.setItem(KEY_PREFIX + name, text),
  remove: (name) => localStorage.removeItem(KEY_PREFIX + name),
};

/** iOS clears a site's storage after seven days without a visit, unless it is on the Home Screen. */
export function isStorageShortLived(): boolean {
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
}

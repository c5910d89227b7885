import { wrongType } from "../../checks.js";
import { type FileContents, isBlank } from "../../fileText.js";

/** Stores texts by name, as in a folder or in `localStorage`. Any method may throw. */
export interface AppStorage {
  /** Lists the stored names. Names are made of letters, digits and hyphens. */
  names(): readonly string[];
  /** Returns what is stored under a name, or null. */
  read(name: string): FileContents | null;
  /** Replaces what is stored under a name. The write must be atomic. */
  write(name: string, text: string): void;
  /** Removes what is stored under a name, if anything. */
  remove(name: string): void;
}

/** One file that the player named. Both methods may throw. */
export interface SaveFile {
  /** What it holds, or null if nothing. */
  read(): FileContents | null;
  /** Replaces its contents. The write must be atomic. */
  write(text: string): void;
}

/** A storage that forgets everything when the program ends. */
export function memoryStorage(): AppStorage {
  const texts = new Map<string, string>();
  return {
    names: () => [...texts.keys()],
    read: (name) => texts.get(name) ?? null,
    write: (name, text) => void texts.set(name, text),
    remove: (name) => void texts.delete(name),
  };
}

/** A storage in the page's `localStorage`, with `prefix` before each name. */
export function browserStorage(prefix = "guerra."): AppStorage {
  // `localStorage` is looked up on each call, because the lookup throws where storage is blocked.
  return {
    names: () =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    read: (name) => localStorage.getItem(prefix + name),
    write: (name, text) => localStorage.setItem(prefix + name, text),
    remove: (name) => localStorage.removeItem(prefix + name),
  };
}

export function checkStorage(storage: AppStorage): AppStorage {
  const methods = ["names", "read", "write", "remove"] as const;
  if (methods.every((method) => typeof storage?.[method] === "function")) return storage;
  const expected = `AppStorage { ${methods.join(", ")} }`;
  throw wrongType(storage, expected, { code: "invalid-option", field: "storage" });
}

/** Treats blank contents, as left by a power cut, as missing, so that they can be overwritten. */
export function unlessBlank(contents: FileContents | null): FileContents | null {
  return contents === null || isBlank(contents) ? null : contents;
}

import { wrongType } from "../../checks.js";
import { type FileContents, isBlank } from "../../fileText.js";

/** Texts kept by name, such as the files of a folder or keys of `localStorage`. All may throw. */
export interface AppStorage {
  /** The name of everything kept. Names are made of letters, digits and hyphens. */
  names(): readonly string[];
  /** What is kept under a name, or null if nothing. */
  read(name: string): FileContents | null;
  /** Replaces what is kept under a name, whole or not at all. */
  write(name: string, text: string): void;
  /** Removes what is kept under a name, if anything. */
  remove(name: string): void;
}

/** One file that the player named. Both methods may throw. */
export interface SaveFile {
  /** What it holds, or null if nothing. */
  read(): FileContents | null;
  /** Replaces what it holds, whole or not at all. */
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
  const expected = `memoryStorage(), browserStorage() or { ${methods.join(", ")} }`;
  throw wrongType(storage, expected, { code: "invalid-option", field: "storage" });
}

/** What was read, or null if there is nothing in it to lose, as after a power cut. */
export function unlessBlank(contents: FileContents | null): FileContents | null {
  return contents === null || isBlank(contents) ? null : contents;
}

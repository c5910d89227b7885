import type { FileContents } from "../fileText.js";
import type { Store } from "../formats/slot.js";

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

export function memoryStorage(): AppStorage {
  const texts = new Map<string, string>();
  return {
    names: () => [...texts.keys()],
    read: (name) => texts.get(name) ?? null,
    write: (name, text) => void texts.set(name, text),
    remove: (name) => void texts.delete(name),
  };
}

export function storeAt(storage: AppStorage, name: string): Store {
  return { read: () => storage.read(name), write: (text) => storage.write(name, text) };
}

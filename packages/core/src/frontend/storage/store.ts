import { type FileContents, isBlank } from "../../fileText.js";

/** Somewhere that keeps one text, such as a file or a key of `localStorage`. Both may throw. */
export interface Store {
  /** What it holds, or null if nothing. */
  read(): FileContents | null;
  /** Replaces what it holds, whole or not at all. */
  write(text: string): void;
}

/** What a store holds, or null if there is nothing in it to lose. */
export function contentsOf(store: Store): FileContents | null {
  const contents = store.read();
  return contents === null || isBlank(contents) ? null : contents;
}

/** Whether two readings of a store are the same. */
export function isSame(one: FileContents | null, other: FileContents | null): boolean {
  return one === null || other === null ? one === other : asText(one) === asText(other);
}

function asText(contents: FileContents): string {
  return typeof contents === "string" ? contents : new TextDecoder("utf-8").decode(contents);
}

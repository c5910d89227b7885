// Core compiles without the types of Node or the DOM. These few globals exist in Node, in a page
// and in a worker alike, and they are all that it may use.

declare function setTimeout(callback: () => void, milliseconds: number): unknown;
declare function clearTimeout(timer: unknown): void;

declare const console: { error(error: unknown): void };
/** Undefined in Node. */
declare const reportError: ((error: unknown) => void) | undefined;

declare const crypto: { getRandomValues(bytes: Uint8Array): Uint8Array };

declare class URLSearchParams {
  constructor(query: string);
  getAll(name: string): string[];
}

/** Only a page has it, and only `browserStorage` uses it. */
declare const localStorage: {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
};

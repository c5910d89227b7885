import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { MAX_FILE_BYTES, type Store } from "@guerra/core";

/** Reads just enough of a file for core to accept it, or to see that it is too big. */
export function readStart(path: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
  const file = openSync(path, "r");
  try {
    let length = 0;
    for (let read = -1; read !== 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export function fileStore(path: string): Store {
  return {
    read: () => (existsSync(path) ? readStart(path) : null),
    write: (text) => writeWhole(path, text),
  };
}

/** A rename is atomic, so a kill or a second game can never leave half a file. */
function writeWhole(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = existing ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  if (!existing) mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, text, { mode: existing?.mode });
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { MAX_FILE_BYTES, type Store } from "@guerra/core";
import type { AppStorage } from "@guerra/core/frontend";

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

/** Whether a game can go on being kept in this file, which is no pipe and is not read-only. */
export function isWritableFile(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    const stats = statSync(path);
    // Root may write anything, but a file with no permission to write was marked so on purpose.
    return stats.isFile() && (stats.mode & 0o222) !== 0;
  } catch {
    return false;
  }
}

export function fileStore(path: string): Store {
  return {
    read: () => (existsSync(path) ? readStart(path) : null),
    write: (text) => writeWhole(path, text),
  };
}

/** Each name is a JSON file in the system's folder for application state. */
export const stateStorage: AppStorage = {
  names() {
    const files = existsSync(stateFolder()) ? readdirSync(stateFolder()) : [];
    return files.flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
  },
  read: (name) => fileStore(statePath(name)).read(),
  write: (name, text) => writeWhole(statePath(name), text),
  remove: (name) => rmSync(statePath(name), { force: true }),
};

export function statePath(name: string): string {
  return join(stateFolder(), `${name}.json`);
}

export function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_STATE_HOME && isAbsolute(XDG_STATE_HOME)) return join(XDG_STATE_HOME, "guerra");
  if (process.platform === "win32" && LOCALAPPDATA) return join(LOCALAPPDATA, "guerra");
  const folder = process.platform === "darwin" ? "Library/Application Support" : ".local/state";
  return join(homedir(), folder, "guerra");
}

/** A rename is atomic, so a kill or a second game can never leave half a file. */
function writeWhole(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A rename asks only the folder's permission, and not the file's.
  if (existing && !isWritableFile(path)) throw Object.assign(new Error(path), { code: "EACCES" });
  const target = targetOf(path);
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

/** Where a link leads, even if nothing is there yet. */
function targetOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

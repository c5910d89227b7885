import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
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
import type { AppStorage } from "@guerra/core/frontend";
import { MAX_FILE_BYTES, type SaveFile } from "@guerra/core/frontend";

/** The waits before it double, so a rename is given up after about a third of a second. */
const LONGEST_WAIT_MS = 160;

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

export function fileStore(path: string): SaveFile {
  return {
    read: () => (existsSync(path) ? readStart(path) : null),
    write: (text) => writeAtomically(path, text),
  };
}

/** Each name is a JSON file in the system's folder for application state. */
export const stateStorage: AppStorage = {
  names() {
    const files = existsSync(stateFolder()) ? readdirSync(stateFolder()) : [];
    return files.flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
  },
  read: (name) => (existsSync(statePath(name)) ? readFileSync(statePath(name)) : null),
  write(name, text) {
    // The XDG specification asks for a folder that only its owner can read.
    mkdirSync(stateFolder(), { recursive: true, mode: 0o700 });
    writeAtomically(statePath(name), text);
  },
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
function writeAtomically(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A rename asks only the folder's permission, and not the file's.
  if (existing && !isWritableFile(path)) throw Object.assign(new Error(path), { code: "EACCES" });
  const target = followSymlinks(path);
  const draft = `${target}.${process.pid}.tmp`;
  if (!existing) mkdirSync(dirname(target), { recursive: true });
  try {
    writeToDisk(draft, text, existing?.mode);
    renameWithRetries(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Unless it is flushed first, a power cut can leave the new name on an empty file. */
function writeToDisk(path: string, text: string, mode: number | undefined): void {
  const file = openSync(path, "w", mode);
  try {
    // The umask has cut down the mode that `open` was given.
    if (mode !== undefined) fchmodSync(file, mode);
    writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Windows refuses to rename over a file that is open, and an antivirus opens each new one for a moment. */
function renameWithRetries(from: string, to: string): void {
  for (let wait = 5; ; wait *= 2) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (!["EPERM", "EBUSY", "EACCES"].includes(code) || wait > LONGEST_WAIT_MS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
}

/** Where a link leads, even if nothing is there yet. */
function followSymlinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followSymlinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

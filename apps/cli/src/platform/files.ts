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
import { type AppStorage, MAX_FILE_BYTES, type SaveFile } from "@guerra/core/frontend";

/** The wait doubles on each retry, so a rename fails after about a third of a second in all. */
const LONGEST_WAIT_MS = 160;

/** Reads at most one byte over the size limit, which is enough for core to reject a large file. */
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

/** Whether this is a regular file that may be written, and not a pipe or a read-only file. */
export function isWritableFile(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    const stats = statSync(path);
    // Root can write to any file, so check the mode too: someone made it read-only on purpose.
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

/** Stores each name as a JSON file in the system's folder for application state. */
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

/** Writes a temporary file and renames it, so a crash or a second game never leaves half a file. */
function writeAtomically(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A rename needs only the folder's permission, so it would replace a read-only file.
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

/** Flushes the data, because otherwise a power cut after the rename can leave an empty file. */
function writeToDisk(path: string, text: string, mode: number | undefined): void {
  const file = openSync(path, "w", mode);
  try {
    // `openSync` applies the umask, which may have removed some permissions.
    if (mode !== undefined) fchmodSync(file, mode);
    writeFileSync(file, text);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Windows cannot rename over an open file, and antivirus programs briefly open each new file. */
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

/** Unlike `realpathSync`, this works when the symlink's target does not exist yet. */
function followSymlinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return followSymlinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

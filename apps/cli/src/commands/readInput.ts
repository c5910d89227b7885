import { existsSync, statSync } from "node:fs";
import { explain, GuerraError, type Language, readSave } from "@guerra/core";
import { textsFor } from "../i18n/texts.js";
import { isWritableFile, readStart } from "../platform/files.js";
import { UsageError } from "./failure.js";

/** Reads a file that the player named. Any error message includes the file's name. */
export function readInput<T>(path: string, read: (bytes: Uint8Array) => T, language: Language): T {
  try {
    return read(readStart(path));
  } catch (error) {
    throw toUsageError(error, path, language);
  }
}

/** Turns a read or parse error into a `UsageError`. Other errors are returned unchanged. */
export function toUsageError(error: unknown, path: string, language: Language): unknown {
  if (error instanceof GuerraError)
    return new UsageError(`${path}: ${explain(error, { language })}`);
  const { code } = error as NodeJS.ErrnoException;
  return code ? new UsageError(textsFor(language).errors.unreadable(path, code)) : error;
}

/** `--save` accepts only a new file or a writable Guerra save, so it never destroys other files. */
export function checkOverwritable(path: string, language: Language): void {
  const { errors } = textsFor(language);
  if (path === "") throw new UsageError(errors.missingValue("--save"));
  if (!existsSync(path)) return;
  if (!statSync(path).isFile()) throw new UsageError(errors.unreadable(path, "EISDIR"));
  if (!isWritableFile(path)) throw new UsageError(errors.readOnly(path));
  try {
    readSave(readInput(path, (bytes) => bytes, language));
  } catch (error) {
    if (!(error instanceof GuerraError)) throw error;
    throw new UsageError(`${errors.notOverwritten(path)} ${explain(error, { language })}`);
  }
}

import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { invalidInput, wrongType } from "./checks.js";
import type { InvalidInputCode } from "./errors.js";
import * as english from "./text/en/errors.js";

/** A file's contents: its bytes or, where they are already decoded, its text. */
export type FileContents = Uint8Array | string;

/**
 * The size, 64 KiB, above which a save or a deal file is rejected. A caller needs to read only one
 * byte more than this.
 */
export const MAX_FILE_BYTES: number = 65_536;

/** How Word, Excel, RTF and PDF files begin. */
const DOCUMENT_SIGNATURES = ["PK\x03\x04", "{\\rtf", "%PDF"];

/** The text of a save or a deal file. */
export function readText(
  given: FileContents,
  code: InvalidInputCode,
  maxBytes: number = MAX_FILE_BYTES,
): string {
  const contents = checkContents(given, code);
  if (contents.length > maxBytes)
    throw invalidInput(code, { problem: "file-too-big", limit: maxBytes }, english.fileTooBig);
  const text = decodeText(contents, code);
  if (text.includes("\0")) throw invalidInput(code, { problem: "not-text" }, english.notText);
  return text;
}

/** Reads UTF-8 or, if there is a byte order mark, UTF-16. */
export function toText(contents: FileContents): string {
  return typeof contents === "string"
    ? contents
    : legacyHookDecode(contents as Uint8Array<ArrayBuffer>);
}

/** The text of a file of any size. It rejects a document that is not plain text. */
export function decodeText(contents: FileContents, code: InvalidInputCode): string {
  const text = toText(contents);
  if (DOCUMENT_SIGNATURES.some((start) => text.startsWith(start))) {
    throw invalidInput(code, { problem: "not-text" }, english.notText);
  }
  return text.replace(/^\uFEFF/, "");
}

/** Whether a file is empty or blank, as it can be after a power cut during a write. */
export function isBlank(contents: FileContents): boolean {
  if (typeof contents === "string") return contents.replaceAll("\0", "").trim() === "";
  return contents.every((byte) => byte <= 0x20);
}

/**
 * `Blob.arrayBuffer()` is the usual way to read a file in a page, so its result is accepted too.
 */
export function checkContents(given: unknown, code: InvalidInputCode): FileContents {
  if (typeof given === "string") return given;
  if (ArrayBuffer.isView(given))
    return new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
  if (given instanceof ArrayBuffer) return new Uint8Array(given);
  throw wrongType(given, "Uint8Array", { code, field: "contents" });
}

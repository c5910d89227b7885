import { invalidInput, wrongType } from "./checks.js";
import type { InvalidInputCode } from "./errors.js";
import * as english from "./text/en/errors.js";

/** A file's contents: its bytes or, where they are already decoded, its text. */
export type FileContents = Uint8Array | string;

/** The size, 64 KiB, above which a save or a deal file is refused. Read one byte more at most. */
export const MAX_FILE_BYTES: number = 65_536;

/** How Word, Excel, OpenDocument, RTF and PDF files begin. */
const DOCUMENT_SIGNATURES = ["PK\x03\x04", "\xD0\xCF\x11\xE0", "{\\rtf", "%PDF"];

/** Windows-1252 from 0x80 to 0x9F, where it is not Latin-1. Some Node releases get these wrong. */
const WINDOWS_1252 = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

/** Enough of a file's start to tell UTF-16 by. */
const SAMPLE_BYTES = 4096;

/** The text of a save or a deal file. */
export function textOf(
  given: FileContents,
  code: InvalidInputCode,
  maxBytes: number = MAX_FILE_BYTES,
): string {
  const contents = checkContents(given, code);
  if (contents.length > maxBytes)
    throw invalidInput(
      code,
      { problem: "file-too-big", limit: MAX_FILE_BYTES },
      english.fileTooBig,
    );
  const text = plainTextOf(contents, code);
  if (text.includes("\0")) throw invalidInput(code, { problem: "not-text" }, english.notText);
  return text;
}

/** The text of a file of any size, however an editor or a shell saved it. */
export function plainTextOf(contents: FileContents, code: InvalidInputCode): string {
  const text = typeof contents === "string" ? contents : decode(contents);
  if (DOCUMENT_SIGNATURES.some((start) => text.startsWith(start))) {
    throw invalidInput(code, { problem: "not-text" }, english.notText);
  }
  // Old DOS tools end a file with Ctrl-Z.
  return text.replace(/^\uFEFF+/, "").replaceAll("\x1A", "");
}

/** Whether a file holds nothing, as one does that a power cut caught before it reached the disk. */
export function isBlank(contents: FileContents): boolean {
  if (typeof contents === "string") return contents.replaceAll("\0", "").trim() === "";
  return contents.every((byte) => byte <= 0x20);
}

/** `Blob.arrayBuffer()` is the usual way to read a file in a page, so its result is taken too. */
export function checkContents(given: unknown, code: InvalidInputCode): FileContents {
  if (typeof given === "string") return given;
  if (ArrayBuffer.isView(given))
    return new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
  if (given instanceof ArrayBuffer) return new Uint8Array(given);
  throw wrongType(given, "Uint8Array", { code, field: "contents" });
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes.subarray(0, SAMPLE_BYTES));
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Not UTF-8. Every byte means something in Windows-1252, so that comes last.
    return fromWindows1252(bytes);
  }
}

function fromWindows1252(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes).map((byte) => WINDOWS_1252.charCodeAt(byte - 0x80) || byte);
  return new TextDecoder("utf-16le").decode(new Uint8Array(units.buffer));
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no mark, ASCII letters give it away: the high byte of each is zero.
  const zerosAt = (parity: number) =>
    bytes.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) * 8 <= bytes.length) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

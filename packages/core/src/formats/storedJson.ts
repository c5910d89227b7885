import * as v from "valibot";
import { checkInteger, invalidInput, missing, type Source } from "../checks.js";
import type { InvalidInputError } from "../errors.js";
import { type FileContents, readText } from "../fileText.js";
import * as english from "../text/en/errors.js";

const code = "invalid-save";

/**
 * A stored format. Raising its `newest` version needs a new test fixture, and old files must still
 * load.
 */
export interface Format {
  readonly name: string;
  readonly newest: number;
  /** The default is `MAX_FILE_BYTES`. */
  readonly maxBytes?: number;
}

/** Reads one of Guerra's JSON files. It checks the format and version first, and then the shape. */
export function readStored<Schema extends v.GenericSchema>(
  contents: FileContents,
  format: Format,
  schema: Schema,
): v.InferOutput<Schema> {
  const data = parseJson(readText(contents, code, format.maxBytes));
  if (!v.is(v.object({ format: v.literal(format.name), version: v.optional(v.unknown()) }), data)) {
    throw notASave();
  }
  checkVersion(data.version, format.newest, { code, field: "version" });

  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? format.name;
  if (issue.input === undefined) throw missing({ code, field });
  throw invalidInput(code, { problem: "malformed", field }, english.malformed);
}

export function writeStored({ name }: Format, version: number, data: object): string {
  return `${JSON.stringify({ format: name, version, ...data }, null, 2)}\n`;
}

export function checkVersion(version: unknown, newest: number, source: Source): void {
  if (version === undefined) throw missing(source);
  if (typeof version === "number" && version > newest) {
    const { field } = source;
    throw invalidInput(
      "unsupported-version",
      { problem: "newer-version", field, version },
      english.newerVersion,
    );
  }
  checkInteger(version, { min: 1, max: newest }, source);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!/^\s*(\{|$)/.test(text)) throw notASave();
    throw invalidInput(code, { problem: "not-json" }, english.notJson);
  }
}

function notASave(): InvalidInputError {
  return invalidInput(code, { problem: "not-a-save" }, english.notASave);
}

import * as v from "valibot";
import { checkInteger, missing, type Source } from "../checks.js";
import { InvalidInputError } from "../errors.js";
import { type FileContents, textOf } from "./fileText.js";

const code = "invalid-save";

/** Every stored format is at this version. Raising one needs a migration and a new fixture. */
const VERSION = 1;

/** Reads a JSON file of ours: first which format and version it is, and only then its shape. */
export function readStored<Schema extends v.GenericSchema>(
  contents: FileContents,
  format: string,
  schema: Schema,
): v.InferOutput<Schema> {
  const data = parseJson(textOf(contents, code));
  if (!v.is(v.object({ format: v.literal(format), version: v.optional(v.unknown()) }), data)) {
    throw notASave();
  }
  checkVersion(data.version, { code, field: "version" });

  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? format;
  if (issue.input === undefined) throw missing({ code, field });
  throw new InvalidInputError(
    code,
    { problem: "malformed", field },
    `${field} has the wrong kind of value. Undo the edit, or open another file.`,
  );
}

export function writeStored(format: string, data: object): string {
  return `${JSON.stringify({ format, version: VERSION, ...data }, null, 2)}\n`;
}

export function checkVersion(version: unknown, source: Source): void {
  if (version === undefined) throw missing(source);
  if (typeof version === "number" && version > VERSION) {
    const { field } = source;
    throw new InvalidInputError(
      "unsupported-version",
      { problem: "newer-version", field, version },
      `${field} is ${version}, so this comes from a newer Guerra. Update the game to open it.`,
    );
  }
  checkInteger(version, { min: 1, max: VERSION }, source);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!/^\s*(\{|$)/.test(text)) throw notASave();
    throw new InvalidInputError(
      code,
      { problem: "not-json" },
      "The file is cut short or damaged: it is not valid JSON. Open another copy of it.",
    );
  }
}

function notASave(): InvalidInputError {
  return new InvalidInputError(
    code,
    { problem: "not-a-save" },
    "The file is not a Guerra save. Choose another file.",
  );
}

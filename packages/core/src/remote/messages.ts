import * as v from "valibot";
import { type Note, noteSchema } from "../formats/seat.js";

const VERSION = 1;
const LONGEST_MESSAGE = 4096;

/** What two devices say to each other. docs/two-devices.md describes each. */
export type Message =
  | { readonly type: "look" | "full" | "outdated" }
  | { readonly type: "offer"; readonly save: string }
  | { readonly type: "join"; readonly name?: string | undefined }
  | { readonly type: "note"; readonly note: Note };

function schema(): v.GenericSchema<Message> {
  return v.union([
    v.object({ type: v.picklist(["look", "full"]) }),
    v.object({ type: v.literal("offer"), save: v.string() }),
    v.object({ type: v.literal("join"), name: v.optional(v.string()) }),
    v.object({ type: v.literal("note"), note: noteSchema() }),
  ]);
}

export function writeMessage(message: Message): string {
  return JSON.stringify({ version: VERSION, ...message });
}

/** Returns null for anything malformed, oversized or unknown, and `outdated` for another version. */
export function readMessage(text: unknown): Message | null {
  if (typeof text !== "string" || text.length > LONGEST_MESSAGE) return null;
  try {
    const data: unknown = JSON.parse(text);
    const { version } = v.parse(v.object({ version: v.number() }), data);
    return version === VERSION ? v.parse(schema(), data) : { type: "outdated" };
  } catch {
    return null;
  }
}

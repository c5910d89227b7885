import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";

/** Node's names for keys, as the DOM's, which are what core understands. */
const NAMES: Record<string, string> = {
  return: "Enter",
  enter: "Enter",
  escape: "Escape",
  backspace: "Backspace",
  delete: "Delete",
  tab: "Tab",
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  home: "Home",
  end: "End",
  pageup: "PageUp",
  pagedown: "PageDown",
};

const ESCAPE = "\x1B";
/** What follows the Esc in the sequence that an arrow or a similar key sends. */
const REST_OF_SEQUENCE = /^(\[|O.)/;
const PASTE = { start: "\x1B[200~", end: "\x1B[201~" };

export interface Keyboard {
  readonly onKey: (key: string) => void;
  readonly onPaste: (text: string) => void;
  /** Whether a letter means anything now: as a command, or as text in a field. */
  readonly hasUseFor: (letter: string) => boolean;
}

/**
 * Calls `onKey` once for each key, in order, however fast they come, and `onPaste` once for each
 * paste. ink's own reader would hand over keys that are typed fast or held as one string.
 */
export function readKeys({ onKey, onPaste, hasUseFor }: Keyboard): void {
  let previous = "";
  let pasted: string | undefined;
  let isSplit = false;
  const keys = new PassThrough();
  process.stdin.setEncoding("utf8").on("data", (chunk: string) => {
    // A slow connection can deliver an arrow's Esc alone, and the rest would then read as letters.
    // With its Esc put back, Node finds where the sequence ends, so all of it can be dropped.
    if (previous === ESCAPE && !isSplit && REST_OF_SEQUENCE.test(chunk)) {
      isSplit = true;
      keys.write(ESCAPE + chunk);
    } else if (pasted === undefined && looksPasted(chunk, hasUseFor)) onPaste(chunk);
    else keys.write(chunk);
  });
  emitKeypressEvents(keys, { escapeCodeTimeout: 40 } as unknown as Interface);
  keys.on("keypress", (_: unknown, event: Key) => {
    const sequence = event.sequence ?? "";
    const isSecondHalf = isSplit || (sequence === "\n" && previous === "\r");
    previous = sequence;
    isSplit = false;
    if (sequence === PASTE.start) pasted = "";
    else if (sequence === PASTE.end) {
      onPaste(pasted ?? "");
      pasted = undefined;
    }
    // Ctrl-C must work even if the end of a paste is lost.
    else if (pasted !== undefined && sequence !== "\x03") pasted += sequence;
    else if (!isSecondHalf) for (const key of translateKeypress(event)) onKey(key);
  });
}

/** Not every terminal marks a paste, but nobody types two lines, or a word, in one instant. */
function looksPasted(chunk: string, hasUseFor: Keyboard["hasUseFor"]): boolean {
  if (chunk.includes(ESCAPE) || chunk.includes("\x03")) return false;
  const lines = chunk.split(/[\r\n]/).filter((line) => line.trim() !== "");
  const letters = chunk.match(/\p{L}/gu) ?? [];
  return lines.length > 1 || (letters.length > 1 && !letters.every(hasUseFor));
}

function translateKeypress({ name = "", sequence = "", ctrl, meta, shift }: Key): string[] {
  // A keypad that an earlier program left in application mode sends each key 64 places too high.
  const onKeypad = sequence.startsWith("\x1BO") && /^..[Mj-y]$/.test(sequence);
  if (onKeypad) {
    const key = String.fromCharCode(sequence.charCodeAt(2) - 64);
    return [key === "\r" ? "Enter" : key];
  }
  if (name === "tab" && shift) return ["ArrowUp"];
  if (ctrl && name.length === 1) return [`Ctrl+${name}`];
  // Esc and the key after it arrive together when typed fast, and look like Alt and that key.
  const isAfterEscape =
    meta && name !== "escape" && (sequence.length === 2 || sequence[1] === ESCAPE);
  const key = NAMES[name] ?? (isAfterEscape ? sequence.slice(1) : sequence);
  return [...(isAfterEscape ? ["Escape"] : []), ...(/\p{Cc}/u.test(key) ? [] : [key])];
}

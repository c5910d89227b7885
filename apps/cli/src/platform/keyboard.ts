import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { PassThrough } from "node:stream";

/** Maps Node's key names to the DOM's, which core uses. */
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
/** Matches what follows Esc in the escape sequence of an arrow or a similar key. */
const REST_OF_SEQUENCE = /^(\[|O.)/;
const PASTE = { start: "\x1B[200~", end: "\x1B[201~" };

export interface Keyboard {
  readonly onKey: (key: string) => void;
  readonly onPaste: (text: string) => void;
  /** Whether letters go into a text field right now, and so are not commands. */
  readonly isTyping: () => boolean;
}

/**
 * Calls `onKey` once for each key, in order, and `onPaste` once for each paste. ink's own reader is
 * not used because it joins fast or held keys into one string.
 */
export function readKeys({ onKey, onPaste, isTyping }: Keyboard): void {
  let previous = "";
  let pasted: string | undefined;
  let isSplit = false;
  const keys = new PassThrough();
  process.stdin.setEncoding("utf8").on("data", (chunk: string) => {
    // On a slow connection an arrow's Esc can arrive alone, and the rest would be read as letters.
    // Put the Esc back so that Node parses the whole sequence, which is then ignored.
    if (previous === ESCAPE && !isSplit && REST_OF_SEQUENCE.test(chunk)) {
      isSplit = true;
      keys.write(ESCAPE + chunk);
    } else if (pasted === undefined && looksPasted(chunk, isTyping())) onPaste(chunk);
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

/** Some terminals do not mark pastes, so treat two lines or a word that arrive at once as one. */
function looksPasted(chunk: string, isTyping: boolean): boolean {
  if (chunk.includes(ESCAPE) || chunk.includes("\x03")) return false;
  const lines = chunk.split(/[\r\n]/).filter((line) => line.trim() !== "");
  // A held key repeats one letter, so a word has two different letters side by side.
  return lines.length > 1 || (!isTyping && /(\p{L})(?!\1)\p{L}/iu.test(chunk));
}

function translateKeypress({ name = "", sequence = "", ctrl, meta, shift }: Key): string[] {
  // Another program may leave the keypad in application mode, which adds 64 to each key's code.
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

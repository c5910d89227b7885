import { emitKeypressEvents, type Interface, type Key } from "node:readline";

/** Node's names for keys, as the DOM's, which are what core understands. */
const NAMES: Record<string, string> = {
  return: "Enter",
  enter: "Enter",
  escape: "Escape",
  backspace: "Backspace",
  tab: "Tab",
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  home: "Home",
  end: "End",
};

/** A terminal does not say that a key is held, but Enter after Enter this soon is as good as. */
const HELD_WITHIN_MS = 250;

/**
 * Calls `press` once for each key, in order, however fast they come. ink's own reader would hand
 * over keys that are pasted or held as one string.
 */
export function readKeys(press: (key: string, repeat: boolean) => void): void {
  let previous = { sequence: "", key: "", at: 0 };
  emitKeypressEvents(process.stdin, { escapeCodeTimeout: 40 } as unknown as Interface);
  process.stdin.on("keypress", (_: unknown, event: Key) => {
    const sequence = event.sequence ?? "";
    const isSecondHalfOfCrLf = sequence === "\n" && previous.sequence === "\r";
    for (const key of isSecondHalfOfCrLf ? [] : keysOf(event)) {
      const at = performance.now();
      const isHeld = key === "Enter" && previous.key === key && at - previous.at < HELD_WITHIN_MS;
      press(key, isHeld);
      previous = { sequence, key, at };
    }
    previous.sequence = sequence;
  });
}

function keysOf({ name = "", sequence = "", ctrl, meta, shift }: Key): string[] {
  if (name === "tab" && shift) return ["ArrowUp"];
  if (ctrl && name.length === 1) return [`Ctrl+${name}`];
  // Esc and the key after it arrive together when typed fast, and look like Alt and that key.
  const isAfterEscape =
    meta && name !== "escape" && (sequence.length === 2 || sequence[1] === "\x1B");
  const key = NAMES[name] ?? (isAfterEscape ? sequence.slice(1) : sequence);
  return [...(isAfterEscape ? ["Escape"] : []), ...(/\p{Cc}/u.test(key) ? [] : [key])];
}

import type { Language } from "@guerra/core";
import type { Words } from "../words/words";
import { Cell } from "./cell";

/** Worded late, because the language can change while it is on screen. */
type Notice = (
  words: Words["notices"],
  language: Language,
) => { text: string; action?: { label: string; run: () => void } };

/** At most one message on each topic. */
export const notices: Cell<Record<string, Notice | undefined>> = new Cell({});

export function notify(topic: string, notice: Notice): void {
  notices.update({ [topic]: notice });
}

export function dismiss(topic: string): void {
  notices.update({ [topic]: undefined });
}

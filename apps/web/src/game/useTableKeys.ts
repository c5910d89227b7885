import type { Action, Controls } from "@guerra/core";
import { useEffect, useRef } from "react";
import { useWords } from "../shared/InLanguage";
import { isPressable, useKeys } from "../shared/useKeys";

/** Where Space must do nothing, so that someone who is holding it down sees what comes up. */
const SPACE_PROOF = "[role=alertdialog], .end";

export function useTableKeys(
  controls: Controls,
  perform: (action: Action) => void,
  isListening: boolean,
): void {
  const { language } = useWords();
  // After a click on Auto, Space should still play. After tabbing to Auto, it should press it.
  const isFocusFromPointer = useRef(false);

  useKeys((event, target) => {
    const { key, repeat } = event;
    if (key === "Tab") isFocusFromPointer.current = false;
    if (!isListening) return;
    const isInDialog = target.closest("dialog") !== null;
    const isSpaceProof = key === " " && target.closest(SPACE_PROOF) !== null;
    const isTabbedTo = isPressable(target) && (isInDialog || !isFocusFromPointer.current);
    const pressesTarget =
      (key === " " || key === "Enter") && isTabbedTo && !target.matches("[data-action=play]");
    if (pressesTarget || isSpaceProof) {
      if (repeat || isSpaceProof) event.preventDefault();
      return;
    }
    const action = controls.actionFor(key, { language, repeat });
    if (action || key === " " || key === "Enter") event.preventDefault();
    if (action) perform(action);
  });

  useEffect(() => {
    const listening = new AbortController();
    addEventListener(
      "pointerdown",
      () => Object.assign(isFocusFromPointer, { current: true }),
      listening,
    );
    return () => listening.abort();
  }, []);
}

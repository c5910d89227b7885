import { useEffect, useRef } from "react";
import { useApp } from "../platform/app";
import { isPressable, useKeys } from "../platform/useKeys";

export function useTableKeys(isListening: boolean): void {
  const app = useApp();
  // After a click on Auto, Space should still play. After tabbing to Auto, Space should press Auto.
  const isFocusFromPointer = useRef(false);
  const tabbedInQuestion = useRef<Element | null>(null);

  useKeys((key, event, target) => {
    const { repeat } = event;
    const question = target.closest("[role=alertdialog]");
    if (key === "Tab") {
      isFocusFromPointer.current = false;
      tabbedInQuestion.current = question;
    }
    if (!isListening) return;
    const isSpaceOrEnter = key === " " || key === "Enter";
    // A question focuses No automatically. A player who keeps tapping Space must not answer it by
    // accident.
    const isAccidentalSpace =
      key === " " && question !== null && question !== tabbedInQuestion.current;
    const isTabbedTo =
      isPressable(target) && (target.closest("dialog") !== null || !isFocusFromPointer.current);
    if (
      isSpaceOrEnter &&
      isTabbedTo &&
      !isAccidentalSpace &&
      !target.matches("[data-action=play]")
    ) {
      if (repeat) event.preventDefault();
      return;
    }
    if (isSpaceOrEnter || app.actionFor(key, { repeat })) event.preventDefault();
    app.press(key, { repeat });
  });

  useEffect(() => {
    function notePointer(): void {
      isFocusFromPointer.current = true;
    }
    addEventListener("pointerdown", notePointer);
    return () => removeEventListener("pointerdown", notePointer);
  }, []);
}

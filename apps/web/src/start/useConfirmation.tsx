import { type MouseEvent, type ReactElement, useRef, useState } from "react";
import { pauseUnlessRepeated, toPress, useApp } from "../platform/app";
import { recoverFocus } from "../platform/focus";
import { Question } from "../ui/Question";

interface Request {
  readonly question: string;
  readonly meaning: string;
  readonly onYes: () => void;
}

/** Returns a function that asks for confirmation, and the dialog to render. */
export function useConfirmation(): [
  ask: (event: MouseEvent, request: Request) => void,
  dialog: ReactElement | null,
] {
  const app = useApp();
  const [request, setRequest] = useState<Request | null>(null);
  const list = useRef<HTMLElement | null>(null);
  function ask(event: MouseEvent, asked: Request): void {
    list.current = event.currentTarget.closest("section");
    if (pauseUnlessRepeated(app, toPress(event))) setRequest(asked);
  }
  function answer(choice: "yes" | "no", by: MouseEvent | string): void {
    if (!pauseUnlessRepeated(app, toPress(by))) return;
    setRequest(null);
    if (choice === "no") return;
    request?.onYes();
    // The button that had the focus has gone with its row.
    requestAnimationFrame(() => recoverFocus(list.current));
  }
  return [
    ask,
    request && (
      <Question
        key="question"
        question={request.question}
        meaning={request.meaning}
        onAnswer={answer}
      />
    ),
  ];
}

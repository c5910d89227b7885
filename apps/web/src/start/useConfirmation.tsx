import { type MouseEvent, type ReactElement, useState } from "react";
import { pauseUnlessRepeated, toPress, useApp } from "../platform/app";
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
  function answer(choice: "yes" | "no", by: MouseEvent | string): void {
    if (!pauseUnlessRepeated(app, toPress(by))) return;
    setRequest(null);
    if (choice === "yes") request?.onYes();
  }
  return [
    (event, asked) => pauseUnlessRepeated(app, toPress(event)) && setRequest(asked),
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

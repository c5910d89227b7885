import type { MouseEvent, ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import shared from "./shared.module.css";

interface QuestionProps {
  question: string;
  /** Explains what answering Yes will do. */
  meaning: string;
  isTurned?: boolean;
  onAnswer: (answer: "yes" | "no", by: MouseEvent | string) => void;
}

/** A yes-or-no dialog. The No button comes first, so it gets the focus. */
export function Question({ question, meaning, isTurned, onAnswer }: QuestionProps): ReactElement {
  const { actions } = useTexts();
  return (
    <Dialog
      isQuestion
      isTurned={isTurned}
      title={question}
      onClose={() => onAnswer("no", "Escape")}
    >
      <p>{meaning}</p>
      <div className={shared.pairs}>
        {(["no", "yes"] as const).map((answer) => (
          <Button
            key={answer}
            isPrimary={answer === "no"}
            onClick={(event) => onAnswer(answer, event)}
          >
            {actions[answer]}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

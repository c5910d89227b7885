import type { Match } from "@guerra/core";
import type { MouseEvent, ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { pauseIfMeant, pressOf, useApp } from "../../platform/app";
import { Question } from "../../ui/Question";
import type { TableProps } from "../parts/table";
import { FiguresDialog } from "./FiguresDialog";
import { Help } from "./Help";
import { MenuDialog } from "./MenuDialog";
import { ShareDialog } from "./ShareDialog";

/** The dialogs that are the page's own. Help and the question of stopping are the model's. */
export type DialogName = "menu" | "share" | "figures" | "end";

interface DialogsProps extends TableProps {
  match: Match;
  current: DialogName | null;
  onOpen: (name: DialogName, event: MouseEvent) => void;
  onClose: () => void;
}

export function Dialogs({ match, current, onOpen, onClose, ...table }: DialogsProps): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const { snapshot, names, perform } = table;
  const { asking, showing } = snapshot;

  function answerEnd(answer: "yes" | "no", by: MouseEvent | string): void {
    if (!pauseIfMeant(app, typeof by === "string" ? by : pressOf(by))) return;
    onClose();
    if (answer === "yes") app.perform("end");
  }

  return (
    <>
      {current === "menu" && (
        <MenuDialog {...table} onShare={(event) => onOpen("share", event)} onClose={onClose} />
      )}
      {current === "share" && (
        <ShareDialog match={match} isInside={showing.inside} onClose={onClose} />
      )}
      {current === "figures" && <FiguresDialog {...table} match={match} onClose={onClose} />}
      {current === "end" && (
        <Question question={texts.game.askEnd} meaning={texts.game.endMeans} onAnswer={answerEnd} />
      )}
      {showing.help && <Help {...table} />}
      {asking && (
        <Question
          key={asking}
          question={texts.table.askStop(names[asking])}
          meaning={texts.table.stopMeans}
          onAnswer={perform}
        />
      )}
    </>
  );
}

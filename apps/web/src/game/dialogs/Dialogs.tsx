import type { Match } from "@guerra/core";
import { describeQuestion } from "@guerra/core/frontend";
import dynamic from "next/dynamic";
import type { MouseEvent, ReactElement } from "react";
import { useAppState } from "../../platform/app";
import { Question } from "../../ui/Question";
import type { TableProps } from "../parts/table";
import { MenuDialog } from "./MenuDialog";

const loading = () => null;
const FiguresDialog = dynamic(() => import("./FiguresDialog"), { loading });
const Help = dynamic(() => import("./Help"), { loading });
const ShareDialog = dynamic(() => import("./ShareDialog"), { loading });

/** The dialogs whose state is in React. The app model decides when help and questions are open. */
export type DialogName = "menu" | "share" | "figures";

interface DialogsProps extends TableProps {
  match: Match;
  current: DialogName | null;
  onOpen: (name: DialogName, event: MouseEvent) => void;
  onClose: () => void;
}

export function Dialogs({ match, current, onOpen, onClose, ...table }: DialogsProps): ReactElement {
  const { snapshot, names, textOptions, perform } = table;
  const { asking, showing } = snapshot;
  const { faceToFace } = useAppState("switches");
  const question = describeQuestion(snapshot, { ...textOptions, names });
  return (
    <>
      {current === "menu" && (
        <MenuDialog {...table} onShare={(event) => onOpen("share", event)} onClose={onClose} />
      )}
      {current === "share" && (
        <ShareDialog match={match} isInWorkbench={showing.inside} onClose={onClose} />
      )}
      {current === "figures" && <FiguresDialog {...table} match={match} onClose={onClose} />}
      {showing.help && <Help {...table} />}
      {question && (
        <Question
          key={asking}
          {...question}
          isTurned={faceToFace && asking === "B"}
          onAnswer={perform}
        />
      )}
    </>
  );
}

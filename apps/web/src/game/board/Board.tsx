import { sharesScreen } from "@guerra/core/frontend";
import type { ReactElement, ReactNode } from "react";
import { useAppState } from "../../platform/app";
import { Card } from "../../ui/cards/Card";
import type { Frame } from "../motion/frames";
import type { TableProps } from "../parts/table";
import { Battle } from "./Battle";
import styles from "./Board.module.css";
import { EndPanel } from "./EndPanel";
import { Seat } from "./Seat";

interface BoardProps extends TableProps {
  frame: Frame;
  /** More buttons for the result. */
  children: ReactNode;
}

/** The playing area: the far seat, this player's seat, and the status strip between them. */
export function Board({ frame, children, ...table }: BoardProps): ReactElement {
  const { snapshot } = table;
  const isTurned = useAppState("switches").faceToFace && sharesScreen(snapshot);
  const [far, near] = snapshot.remote?.side === "B" ? (["A", "B"] as const) : (["B", "A"] as const);
  const showsResult = snapshot.summary !== null && !frame.holdsResult;
  return (
    <div
      className={styles.board}
      data-part="board"
      data-past={snapshot.isPast || undefined}
      data-over={showsResult || undefined}
    >
      <Seat {...table} frame={frame} side={far} isFar isTurned={isTurned} />
      <Battle {...table} frame={frame} isFaceToFace={isTurned} />
      <Seat {...table} frame={frame} side={near} isFar={false} isTurned={false} />
      {showsResult && (
        <EndPanel {...table} isFaceToFace={isTurned}>
          {children}
        </EndPanel>
      )}
      <div className={styles.stream} data-part="stream" aria-hidden="true">
        {frame.flights.map(
          ({ card, to }) => to.pile === "hand" && <Card key={card} card={card} faceUp={false} />,
        )}
      </div>
    </div>
  );
}

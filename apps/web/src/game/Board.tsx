import { describeOdds, describeView, SIDES, type Side, type Step } from "@guerra/core";
import { type ReactElement, useState } from "react";
import { useWords } from "../shared/InLanguage";
import { Battle } from "./Battle";
import { Seat } from "./Seat";
import type { TableProps } from "./table";

/** The felt: both seats, and the battle between them. */
export function Board(table: TableProps): ReactElement {
  const { snapshot, voice, perform } = table;
  const { labels, words } = useWords();
  const { view, players, events, step, latestStep, isPast, noTiesLeft, showing, summary } =
    snapshot;
  const { title, caption } = describeView(view, voice);

  // Two people each tap their own hand, and the step is played when both have.
  const [tap, setTap] = useState<{ side: Side; after: Step }>();
  const ready = tap?.after === events ? tap.side : undefined;
  function tapHand(side: Side): void {
    const needsBoth = SIDES.every((each) => players[each].kind === "person");
    const plays = !needsBoth || (ready !== undefined && ready !== side);
    setTap(plays ? undefined : { side, after: events });
    if (plays) perform("play");
  }

  const notes = [
    isPast && labels.table.past(step, latestStep),
    noTiesLeft && labels.table.noTiesLeft,
    ready && words.game.yourTurn,
    latestStep === 0 && !showing.odds && words.game.tapToPlay,
  ];
  return (
    <div className="board" inert={summary !== null}>
      <Seat {...table} side="B" isReady={ready === "B"} onTap={tapHand} />
      <section className="field-of-battle">
        <div className="status">
          <h2>{title}</h2>
          <p className="caption">{caption}</p>
        </div>
        <Battle {...table} />
        <div className="notes">
          {showing.odds && !summary && <p className="odds">{describeOdds(snapshot, voice)}</p>}
          <p className="note">{notes.find(Boolean)}</p>
        </div>
      </section>
      <Seat {...table} side="A" isReady={ready === "A"} onTap={tapHand} />
    </div>
  );
}

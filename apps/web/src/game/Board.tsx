import { describeOdds, describeView, SIDES, type Side } from "@guerra/core";
import { type ReactElement, useState } from "react";
import { useTexts } from "../i18n/texts";
import { Battle } from "./Battle";
import { Delayed } from "./Delayed";
import { Seat, type Tap } from "./Seat";
import type { TableProps } from "./table";

/** The felt: both seats, and the battle between them. */
export function Board(table: TableProps): ReactElement {
  const { snapshot, textOptions } = table;
  const texts = useTexts();
  const { view, players, events, step, latestStep, isPast, noTiesLeft, showing, summary } =
    snapshot;
  const { title, caption } = describeView(view, textOptions);

  // Two people each tap their own hand, and the step is played when both have.
  const [tap, setTap] = useState<Tap>();
  const ready = tap?.after === events ? tap.side : undefined;
  const needsBoth = SIDES.every((side) => players[side].kind === "person");
  const isFirstOfTwo = (side: Side) => needsBoth && (ready === undefined || ready === side);
  const seat = (side: Side) => (
    <Delayed snapshot={snapshot} by={34}>
      {(shown) => (
        <Seat
          {...table}
          snapshot={shown}
          side={side}
          isReady={ready === side}
          onReady={isFirstOfTwo(side) ? setTap : undefined}
        />
      )}
    </Delayed>
  );

  const notes = [
    isPast && texts.table.past(step, latestStep),
    noTiesLeft && texts.table.noTiesLeft,
    ready && texts.game.yourTurn,
    latestStep === 0 && !showing.odds && texts.game.tapToPlay,
  ];
  return (
    <div className="board" inert={summary !== null}>
      {seat("B")}
      <section className="field-of-battle">
        <div className="status">
          <h2>{title}</h2>
          <p className="caption">{caption}</p>
        </div>
        <Battle {...table} />
        <div className="notes">
          {showing.odds && !summary && (
            <p className="odds">{describeOdds(snapshot, textOptions)}</p>
          )}
          <p className="note">{notes.find(Boolean)}</p>
        </div>
      </section>
      {seat("A")}
    </div>
  );
}

import { describeMoves, describeView, type PileName, SIDES } from "@guerra/core";
import { memo, type NamedExoticComponent } from "react";
import { Chips } from "../cards/Chips";
import { useWords } from "../shared/InLanguage";
import type { TableProps } from "./table";

const MOST_LINES = 8;

/** All six stacks from the top down, and this step's pushes and pops. */
export const Inside: NamedExoticComponent<TableProps> = memo(function Inside({
  snapshot,
  voice,
}: TableProps) {
  const { labels } = useWords();
  const { view, moves, step, latestStep, isPast } = snapshot;
  const piles: PileName[] =
    view.rules.winnings === "bottom" ? ["hand", "combat"] : ["hand", "combat", "prisoners"];
  const moved = step === 0 ? [] : moves.map(({ card }) => card);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list of operations scrolls, and must by keyboard too
    <section className="inside side" aria-label={labels.actionHelp.inside} tabIndex={0}>
      <h2>
        {describeView(view, voice).title}
        {isPast && <small> {labels.table.past(step, latestStep)}</small>}
      </h2>
      {SIDES.toReversed().map((side) => (
        <div key={side} className="stacks">
          <h3>
            {voice.names[side]} <small>{labels.table.cards(view.totals[side])}</small>
          </h3>
          {piles.map((pile) => (
            <div key={pile} data-stack={`${side}-${pile}`}>
              <h4>
                {labels.piles[pile]} <b>{view.piles[side][pile].length}</b>
              </h4>
              <Chips cards={view.piles[side][pile].map(({ card }) => card)} moved={moved} />
            </div>
          ))}
        </div>
      ))}
      <div className="operations">
        <h3>{labels.table.operations}</h3>
        {moves.length === 0 && <p>{labels.table.noOperations}</p>}
        <ol>
          {describeMoves(moves, voice, MOST_LINES).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
      </div>
    </section>
  );
});

import { describeMoves, describeView, SIDES } from "@guerra/core";
import { movedCards, pilesOf } from "@guerra/core/frontend";
import { memo, type NamedExoticComponent } from "react";
import { useTexts } from "../../i18n/texts";
import { Chips } from "../../ui/cards/Chips";
import type { TableProps } from "../parts/table";

import styles from "./Inside.module.css";

const MOST_LINES = 8;

/** All six stacks from the top down, and this step's pushes and pops. */
const Inside: NamedExoticComponent<TableProps> = memo(function Inside({
  snapshot,
  textOptions,
}: TableProps) {
  const texts = useTexts();
  const { view, moves, step, latestStep, isPast } = snapshot;
  const moved = movedCards(moves);
  return (
    <section
      className={styles.inside}
      data-part="inside"
      aria-label={texts.actionHelp.inside}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list of operations scrolls, and must by keyboard too
      tabIndex={0}
    >
      <h2>
        {describeView(view, textOptions).title}
        {isPast && <small> {texts.table.past(step, latestStep)}</small>}
        {!isPast && view.lastBattle && !view.result && <small> {texts.game.onceGathered}</small>}
      </h2>
      {SIDES.toReversed().map((side) => (
        <div key={side} className={styles.stacks}>
          <h3>
            {textOptions.names[side]} <small>{texts.table.cards(view.totals[side])}</small>
          </h3>
          {pilesOf(view.rules).map((pile) => (
            <div key={pile} data-stack={`${side}-${pile}`}>
              <h4>
                {texts.piles[pile]} <b>{view.piles[side][pile].length}</b>
              </h4>
              <Chips cards={view.piles[side][pile].map(({ card }) => card)} moved={moved} />
            </div>
          ))}
        </div>
      ))}
      <div className={styles.operations} data-part="operations">
        <h3>{texts.table.operations}</h3>
        {moves.length === 0 && <p>{texts.table.noOperations}</p>}
        <ol>
          {describeMoves(moves, textOptions, MOST_LINES).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
      </div>
    </section>
  );
});

export default Inside;

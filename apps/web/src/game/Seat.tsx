import type { PileName, Side, Step, TableCard } from "@guerra/core";
import { pilesOf, winningsPile } from "@guerra/core/frontend";
import { type CSSProperties, memo, type NamedExoticComponent, type ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { Card } from "../ui/cards/Card";
import { isRacing, type TableProps } from "./table";

export interface Tap {
  readonly side: Side;
  readonly after: Step;
}

interface SeatProps extends TableProps {
  side: Side;
  isReady: boolean;
  /** Given while a tap on this hand only says that its player is ready. */
  onReady: ((tap: Tap) => void) | undefined;
}

export const Seat: NamedExoticComponent<SeatProps> = memo(function Seat({
  snapshot,
  names,
  side,
  perform,
  isReady,
  onReady,
}: SeatProps) {
  const texts = useTexts();
  const { view, players, open } = snapshot;
  const { piles, totals, lastBattle, rules } = view;
  const name = names[side];
  const won = lastBattle?.winner === side ? lastBattle.cards.length : 0;
  const caption = (pile: PileName) => (
    <span className="pile-caption">
      {texts.piles[pile]} <b>{piles[side][pile].length}</b>
      {won > 0 && pile === winningsPile(rules) && <span className="gain">+{won}</span>}
    </span>
  );
  const hand = (
    <>
      <Stack cards={piles[side].hand} />
      {caption("hand")}
    </>
  );

  return (
    <section className="seat" data-side={side} aria-label={name}>
      <div className="plate">
        <h2>{name}</h2>
        <p className="total">{totals[side]}</p>
        <div className="share-of-cards">
          <span style={{ scale: `${totals[side] / (totals.A + totals.B)} 1` }} />
        </div>
      </div>
      {players[side].kind === "person" ? (
        <button
          type="button"
          className="pile"
          data-pile={`${side}-hand`}
          data-action="play"
          data-ready={isReady || undefined}
          aria-disabled={!open.play}
          onClick={(event) =>
            onReady ? onReady({ side, after: snapshot.events }) : perform("play", event)
          }
        >
          {hand}
          <span className="unseen">
            , {name}: {texts.actionHelp.play}
          </span>
        </button>
      ) : (
        <div className="pile" data-pile={`${side}-hand`}>
          {hand}
        </div>
      )}
      {pilesOf(rules).includes("prisoners") && (
        <div className="pile" data-pile={`${side}-prisoners`}>
          <Stack cards={piles[side].prisoners} landed={isRacing(snapshot) ? 0 : won} />
          {caption("prisoners")}
        </div>
      )}
    </section>
  );
});

/** A pile as thick as its cards. Under those just `landed` lies the old top, to show while they fly. */
function Stack({
  cards,
  landed = 0,
}: {
  cards: readonly TableCard[];
  landed?: number;
}): ReactElement {
  const [top] = cards;
  const beneath = landed > 0 && cards[landed];
  return (
    <span className="stack" aria-hidden={!top?.faceUp}>
      {top && <span className="edge" />}
      <span aria-hidden="true">
        {beneath && <Card {...beneath} style={liftOf(cards.length - landed)} />}
      </span>
      {top && <Card {...top} style={liftOf(cards.length)} />}
    </span>
  );
}

function liftOf(cards: number): CSSProperties {
  return { translate: `0 ${(1 - cards) * 0.3}%` };
}

import { SIDES, type TableCard } from "@guerra/core";
import { signOf } from "@guerra/core/frontend";
import type { CSSProperties, ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { Card } from "../ui/cards/Card";
import type { TableProps } from "./table";

/** Both combat piles, fanned out. After a battle they keep showing its cards. */
export function Battle({ snapshot, textOptions }: TableProps): ReactElement {
  const texts = useTexts();
  const { laid, lastBattle, piles } = snapshot.view;
  const sign = signOf(snapshot.view);
  return (
    <div className="battle">
      {SIDES.map((side) => (
        <div
          key={side}
          className="combat"
          data-side={side}
          data-pile={`${side}-combat`}
          data-outcome={lastBattle && (lastBattle.winner === side ? "won" : "lost")}
        >
          <Fan cards={laid[side]} />
          <span className="pile-caption">
            <span className="owner">{textOptions.names[side]}</span>{" "}
            <span>
              {texts.piles.combat} <b>{piles[side].combat.length}</b>
            </span>
          </span>
        </div>
      ))}
      <span className="sign" aria-hidden="true">
        {sign ?? "×"}
      </span>
    </div>
  );
}

/** Each card shows a strip of itself from under the next: a wide one if it has an index to show. */
function Fan({ cards }: { cards: readonly TableCard[] }): ReactElement {
  let strips = 0;
  const fanned = cards.map((card) => {
    const offset = strips;
    strips += card.faceUp ? 2.3 : 1;
    return { ...card, offset };
  });
  return (
    <div
      className="fan"
      style={
        {
          "--strips": Math.max(1, fanned.at(-1)?.offset ?? 0),
          "--spread": fanned.at(-1)?.offset ?? 0,
        } as CSSProperties
      }
    >
      {fanned.map(({ offset, ...card }) => (
        <Card key={offset} {...card} style={{ "--offset": offset } as CSSProperties} />
      ))}
    </div>
  );
}

import { type CardCode, CartaBaralho, describeCard } from "@guerra/core";
import type { ReactElement } from "react";
import { useWords } from "../shared/InLanguage";

/** A pile as a row of small cards, from the top down, with the top one marked. */
export function Chips({
  cards,
  moved = [],
}: {
  cards: readonly CardCode[];
  moved?: readonly CardCode[];
}): ReactElement {
  const { language, labels } = useWords();
  if (cards.length === 0) return <p className="chips quiet">{labels.table.empty}</p>;
  return (
    <ol className="chips" data-top={`${labels.table.top} ▸`}>
      {cards.map((card) => (
        <li
          key={card}
          data-card={card}
          data-moved={moved.includes(card) || undefined}
          className={CartaBaralho.parse(card).isRed ? "red" : undefined}
          aria-label={describeCard(card, { language, spellCards: true })}
        >
          {describeCard(card)}
        </li>
      ))}
    </ol>
  );
}

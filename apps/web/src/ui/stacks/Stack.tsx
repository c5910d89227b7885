import { type CardCode, CartaBaralho, describeCard } from "@guerra/core";
import type { CSSProperties, ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import styles from "./Stack.module.css";

interface StackProps {
  /** Identifies the stack to `useFlights` and to tests. */
  id: string;
  name: string;
  /** Top first. */
  cards: readonly CardCode[];
  /** The card that has just been moved or looked at. */
  lit?: CardCode | null | undefined;
  /** A number to write on some of the cards. */
  numbers?: ReadonlyMap<CardCode, number>;
  /** How many cards it has room for. */
  capacity?: number | undefined;
  /**
   * Draws a dashed bottom, for a pile that accepts cards underneath or a list that is not a stack.
   */
  isOpenBelow?: boolean;
}

/** A stack standing upright, in a box that is open at the top. */
export function Stack({
  id,
  name,
  cards,
  lit,
  numbers,
  capacity,
  isOpenBelow,
}: StackProps): ReactElement {
  const { language } = useTexts();
  return (
    <div className={styles.stack} data-stack={id} data-open-below={isOpenBelow || undefined}>
      <ol
        aria-label={name}
        data-capacity={capacity}
        style={{ "--capacity": capacity } as CSSProperties}
      >
        {cards.map((card) => (
          <li
            key={card}
            data-card={card}
            data-number={numbers?.get(card)}
            data-lit={card === lit || undefined}
            data-red={CartaBaralho.parse(card).isRed || undefined}
            aria-label={describeCard(card, { language, spellCards: true })}
          >
            <span>{describeCard(card)}</span>
          </li>
        ))}
      </ol>
      <p>
        {name} <b>{capacity ? `${cards.length}/${capacity}` : cards.length}</b>
      </p>
    </div>
  );
}

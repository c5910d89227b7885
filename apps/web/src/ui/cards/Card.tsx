import { type CardCode, CartaBaralho, describeCard, type TableCard } from "@guerra/core";
import { type CSSProperties, memo, type ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { pathTo } from "../../platform/paths";
import styles from "./Card.module.css";
import { buildSuitPath, PIPS } from "./shapes";

interface CardProps extends TableCard {
  style?: CSSProperties;
  /** Marks a copy that exists only for an animation. */
  isCopy?: boolean;
}

/** Draws a card. A face-down card's identity is left out of the markup too. */
export function Card({ card, faceUp, style, isCopy }: CardProps): ReactElement {
  const { language, game } = useTexts();
  const name = faceUp ? describeCard(card, { language, spellCards: true }) : game.faceDown;
  return (
    <span
      className={styles.card}
      role="img"
      aria-label={name}
      data-card={faceUp && !isCopy ? card : undefined}
      style={style}
    >
      {faceUp && <Face code={card} />}
    </span>
  );
}

const Face = memo(function Face({ code }: { code: CardCode }) {
  const { rank, suit, isRed } = CartaBaralho.parse(code);
  return (
    <span className={styles.face} data-red={isRed || undefined} data-rank={rank}>
      <svg viewBox="-120 -168 240 336" aria-hidden="true">
        <path d={buildSuitPath(rank, suit)} />
        {!PIPS[rank] && (
          <image
            href={pathTo(`cards/${code}.webp`)}
            x="-65"
            y="-122"
            width="130"
            height="244"
            preserveAspectRatio="none"
          />
        )}
      </svg>
      <span className={styles.index}>{rank}</span>
      <span className={styles.index}>{rank}</span>
    </span>
  );
});

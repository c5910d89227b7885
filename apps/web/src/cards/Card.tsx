import { type CardCode, CartaBaralho, describeCard, type TableCard } from "@guerra/core";
import { type CSSProperties, memo, type ReactElement } from "react";
import { useWords } from "../shared/InLanguage";
import { pathTo } from "../shared/paths";
import { PIPS, SUIT_PATHS } from "./shapes";

/** A card as it lies. One that is face down gives nothing away, not even in the markup. */
export function Card({ card, faceUp, style }: TableCard & { style?: CSSProperties }): ReactElement {
  const { language, words } = useWords();
  const name = faceUp ? describeCard(card, { language, spellCards: true }) : words.game.faceDown;
  return (
    <span
      className="card"
      role="img"
      aria-label={name}
      data-card={faceUp ? card : undefined}
      style={style}
    >
      {faceUp && <Face code={card} />}
    </span>
  );
}

const Face = memo(function Face({ code }: { code: CardCode }) {
  const { rank, suit, isRed } = CartaBaralho.parse(code);
  const pips = PIPS[rank];
  const shape = (transform: string) => (
    <path key={transform} d={SUIT_PATHS[suit]} transform={transform} />
  );
  const index = (
    <>
      <text x="-90" y="-116" letterSpacing={rank === "10" ? -5 : 0}>
        {rank}
      </text>
      {shape("translate(-91 -91) scale(.3)")}
    </>
  );
  return (
    <svg className={isRed ? "face red" : "face"} viewBox="-120 -168 240 336" aria-hidden="true">
      {pips?.map(([x, y]) =>
        shape(
          `translate(${x * 37} ${Math.round(y * 96)}) rotate(${y > 0 ? 180 : 0}) scale(${rank === "A" ? 1.15 : 0.46})`,
        ),
      )}
      {!pips && (
        <image
          href={pathTo(`generated/${code}.webp`)}
          x="-65"
          y="-122"
          width="130"
          height="244"
          preserveAspectRatio="none"
        />
      )}
      {index}
      <g transform="rotate(180)">{index}</g>
    </svg>
  );
});

import type { CSSProperties, ReactElement } from "react";
import { SUIT_PATHS } from "../../ui/cards/shapes";
import styles from "./Confetti.module.css";

const SUITS = Object.values(SUIT_PATHS);
const COLOURS = ["var(--gold)", "#e8584f", "var(--ivory)"];

/** The fractional parts of an irrational number's multiples spread evenly, and look random. */
const scatter = (index: number, by: number) => (index * Math.sqrt(by)) % 1;

const PIECES = Array.from({ length: 36 }, (_, index) => ({
  key: index,
  path: SUITS[index % SUITS.length],
  style: {
    left: `${scatter(index, 2) * 96}%`,
    fill: COLOURS[index % COLOURS.length],
    animationDelay: `${scatter(index, 3) * 0.9}s`,
    "--sway": scatter(index, 7) * 2 - 1,
  } as CSSProperties,
}));

export function Confetti(): ReactElement {
  return (
    <div className={styles.confetti} data-part="confetti" aria-hidden="true">
      {PIECES.map(({ key, path, style }) => (
        <svg key={key} viewBox="-52 -52 104 104" style={style} aria-hidden="true">
          <path d={path} />
        </svg>
      ))}
    </div>
  );
}

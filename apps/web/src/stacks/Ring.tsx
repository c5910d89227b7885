import { CartaBaralho } from "@guerra/core";
import type { StackState } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import styles from "./Ring.module.css";

const [INNER, OUTER] = [48, 86];

/** Draws a list's circular array as a ring, with an arrow at `start`. */
export function Ring({ slots, start, cards, label }: StackState & { label: string }): ReactElement {
  const turn = 360 / slots.length;
  const isCrowded = slots.length > 12;
  const at = (degrees: number, radius: number) => {
    const angle = (degrees * Math.PI) / 180;
    return {
      x: +(radius * Math.sin(angle)).toFixed(1),
      y: +(-radius * Math.cos(angle)).toFixed(1),
    };
  };
  const point = (degrees: number, radius: number) => Object.values(at(degrees, radius)).join(" ");
  const sector = `M${point(-turn / 2, OUTER)}A${OUTER} ${OUTER} 0 0 1 ${point(turn / 2, OUTER)}L${point(turn / 2, INNER)}A${INNER} ${INNER} 0 0 0 ${point(-turn / 2, INNER)}Z`;
  return (
    <svg
      className={styles.ring}
      viewBox="-108 -108 216 216"
      role="img"
      aria-label={label}
      data-part="ring"
      data-crowded={isCrowded || undefined}
    >
      {slots.map((code, index) => {
        const card = code && CartaBaralho.parse(code);
        const { x, y } = at(index * turn, isCrowded ? 72 : 67);
        // With 52 slots, a name fits only along the radius.
        const tilt = isCrowded ? ((index * turn) % 180) - 90 : 0;
        return (
          <g
            // biome-ignore lint/suspicious/noArrayIndexKey: a slot is its index
            key={index}
            data-full={card ? true : undefined}
            data-red={card?.isRed || undefined}
          >
            <path d={sector} transform={`rotate(${index * turn})`} />
            <text transform={`translate(${x} ${y}) rotate(${tilt})`}>{card?.toString()}</text>
            {(!isCrowded || index % 13 === 0) && (
              <text className={styles.index} {...at(index * turn, 97)}>
                {index}
              </text>
            )}
          </g>
        );
      })}
      <path className={styles.start} d="M0-48l7 11h-14z" transform={`rotate(${start * turn})`} />
      <text className={styles.field} y="-10" data-part="start">
        start {start}
      </text>
      <text className={styles.field} y="10">
        size {cards.length}
      </text>
    </svg>
  );
}

import { type CardCode, CartaBaralho } from "@guerra/core";
import type { StackName, StackState } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import styles from "./Slots.module.css";

const SLOT = 52;
const [INNER, OUTER] = [44, 88];

interface SlotsProps extends StackState {
  name: StackName;
  label: string;
}

interface Point {
  x: number;
  y: number;
}

/** Draws the array inside a stack: a row, or a ring for a `HandPile`, whose array can wrap. */
export function Slots(props: SlotsProps): ReactElement {
  const { kind, slots, label } = props;
  const isRing = kind === "HandPile";
  // The row has room on its left for `top` to point at -1.
  const width = (slots.length + 1.4) * SLOT;
  return (
    <svg
      className={styles.slots}
      viewBox={isRing ? "-110 -110 220 220" : `${-1.8 * SLOT} -44 ${width + 12} 106`}
      height={isRing ? 200 : 92}
      role="img"
      aria-label={label}
      data-part={isRing ? "ring" : "row"}
    >
      {isRing ? <Ring {...props} /> : <Row {...props} />}
    </svg>
  );
}

function Row({ name, slots, top }: SlotsProps): ReactElement {
  return (
    <>
      <text className={styles.name} x={-SLOT}>
        {name}
      </text>
      {slots.map((code, index) => (
        <Slot
          // biome-ignore lint/suspicious/noArrayIndexKey: a slot is its index
          key={index}
          {...{ code, index }}
          shape={`M${(index - 0.5) * SLOT} -22h${SLOT}v44h${-SLOT}z`}
          middle={{ x: index * SLOT, y: 0 }}
          numberAt={{ x: index * SLOT, y: -33 }}
        />
      ))}
      <g className={styles.top} transform={`translate(${top * SLOT} 24)`}>
        <path d="M0 0l7 11h-14z" />
        <text y="24">top {top}</text>
      </g>
    </>
  );
}

function Ring({ name, slots, top }: SlotsProps): ReactElement {
  const turn = 360 / slots.length;
  const at = (slot: number, radius: number): Point => {
    const angle = (slot * turn * Math.PI) / 180;
    return {
      x: +(radius * Math.sin(angle)).toFixed(1),
      y: +(-radius * Math.cos(angle)).toFixed(1),
    };
  };
  const point = (slot: number, radius: number) => Object.values(at(slot, radius)).join(" ");
  const sector = (from: number, to: number) =>
    `M${point(from, OUTER)}A${OUTER} ${OUTER} 0 0 1 ${point(to, OUTER)}L${point(to, INNER)}A${INNER} ${INNER} 0 0 0 ${point(from, INNER)}Z`;
  return (
    <>
      {slots.map((code, index) => (
        <Slot
          // biome-ignore lint/suspicious/noArrayIndexKey: a slot is its index
          key={index}
          {...{ code, index }}
          shape={sector(index - 0.5, index + 0.5)}
          middle={at(index, 66)}
          numberAt={at(index, 99)}
        />
      ))}
      <text className={styles.name} y="-11">
        {name}
      </text>
      <g className={styles.top}>
        {top >= 0 && <path d={`M0 ${-INNER}l7 11h-14z`} transform={`rotate(${top * turn})`} />}
        <text y="11">top {top}</text>
      </g>
    </>
  );
}

interface SlotProps {
  code: CardCode | null;
  index: number;
  shape: string;
  middle: Point;
  numberAt: Point;
}

function Slot({ code, index, shape, middle, numberAt }: SlotProps): ReactElement {
  const card = code && CartaBaralho.parse(code);
  return (
    <g
      className={styles.slot}
      data-full={card ? true : undefined}
      data-red={card?.isRed || undefined}
    >
      <path d={shape} />
      <text {...middle}>{card?.toString()}</text>
      <text className={styles.index} {...numberAt}>
        {index}
      </text>
    </g>
  );
}

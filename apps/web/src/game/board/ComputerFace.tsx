import type { Mood } from "@guerra/core/frontend";
import { memo, type NamedExoticComponent } from "react";
import styles from "./ComputerFace.module.css";

interface Expression {
  readonly brows: string;
  /** The offset of the pupils, or null for closed, smiling eyes. */
  readonly gaze: readonly [x: number, y: number] | null;
  readonly mouth: string;
  readonly isMouthOpen?: boolean;
}

const EXPRESSIONS: Record<Mood, Expression> = {
  waiting: { brows: "M-23-20q7-4 14-1M23-20q-7-4-14-1", gaze: [-2, 2], mouth: "M-9 18q9 6 18 0" },
  pleased: {
    brows: "M-23-21q7-6 14-3M23-21q-7-6-14-3",
    gaze: null,
    mouth: "M-14 12h28c0 19-28 19-28 0z",
    isMouthOpen: true,
  },
  annoyed: { brows: "M-24-17q9-1 15-7M24-17q-9-1-15-7", gaze: [0, 3], mouth: "M-9 23q9-9 18 0" },
  tense: {
    brows: "M-24-24l16 6M24-24l-16 6",
    gaze: [0, 0],
    mouth: "M-13 20l5-3 5 3 5-3 5 3 5-3",
  },
  gracious: { brows: "M-23-18q7-5 14-4M23-18q-7-5-14-4", gaze: null, mouth: "M-13 14q13 13 26 0" },
};

interface FaceProps {
  mood: Mood;
  className: string | undefined;
}

/** The computer's face. It is the medallion from the card backs, with their star as an antenna. */
export const ComputerFace: NamedExoticComponent<FaceProps> = memo(function ComputerFace({
  mood,
  className,
}: FaceProps) {
  const { brows, gaze, mouth, isMouthOpen } = EXPRESSIONS[mood];
  return (
    <svg className={className} viewBox="-54 -76 108 130" data-mood={mood} aria-hidden="true">
      <g className={styles.head}>
        <path d="M0-46v-12" />
        <path className={styles.gold} d="M0-74l3 8 8 3-8 3-3 8-3-8-8-3 8-3z" />
        <circle className={styles.medallion} r="47" />
        <circle className={styles.stitches} r="40" />
        <path className={styles.cheeks} d="M-27 5l5 6-5 6-5-6zM27 5l5 6-5 6-5-6z" />
        <path d={brows} />
        {[-15, 15].map((x) =>
          gaze ? (
            <g key={x} className={styles.eye}>
              <ellipse className={styles.ivory} cx={x} cy="-4" rx="9" ry="10" />
              <circle cx={x + gaze[0]} cy={gaze[1] - 4} r={mood === "tense" ? 3 : 5} />
            </g>
          ) : (
            <path key={x} className={styles.shutEye} d={`M${x - 8}-2q8-11 16 0`} />
          ),
        )}
        <path className={isMouthOpen ? styles.ivory : undefined} d={mouth} />
      </g>
    </svg>
  );
});

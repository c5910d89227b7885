import type { LeadPoint } from "@guerra/core";
import type { ReactElement } from "react";
import styles from "./LeadChart.module.css";

/** A's lead above the line and B's below it, with a tick for each tie. */
export function LeadChart({ points }: { points: readonly LeadPoint[] }): ReactElement {
  const leads = points.map(({ lead }) => lead);
  const [highest, lowest] = [Math.max(4, ...leads), Math.min(-4, ...leads)];
  const y = (lead: number) => Math.round(((highest - lead) / (highest - lowest)) * 200);
  const last = Math.max(1, points.at(-1)?.step ?? 0);
  const x = (step: number) => Math.round((step / last) * 1000);
  const area = (clamp: (lead: number, zero: number) => number) =>
    `M0 ${y(0)}${points.map(({ step, lead }) => `L${x(step)} ${y(clamp(lead, 0))}`).join("")}V${y(0)}Z`;
  const ties = points.map(({ tieStep }) => (tieStep === undefined ? "" : `M${x(tieStep)} 204V230`));
  return (
    <svg
      className={styles.chart}
      viewBox="0 0 1000 230"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path className={styles.leadOfA} d={area(Math.max)} />
      <path className={styles.leadOfB} d={area(Math.min)} />
      <path className={styles.level} d={`M0 ${y(0)}H1000`} />
      <path className={styles.ties} data-part="ties" d={ties.join("")} />
    </svg>
  );
}

import type { LeadPoint } from "@guerra/core";
import type { ReactElement } from "react";

/** A's lead above the line and B's below it, with a tick for each tie. */
export function LeadChart({ points }: { points: readonly LeadPoint[] }): ReactElement {
  const leads = points.map(({ lead }) => lead);
  const [highest, lowest] = [Math.max(4, ...leads), Math.min(-4, ...leads)];
  const y = (lead: number) => Math.round(((highest - lead) / (highest - lowest)) * 200);
  const last = Math.max(1, points.at(-1)?.step ?? 0);
  const x = (step: number) => Math.round((step / last) * 1000);
  const area = (clamp: (lead: number, zero: number) => number) =>
    `M0 ${y(0)}${points.map(({ step, lead }) => `L${x(step)} ${y(clamp(lead, 0))}`).join("")}V${y(0)}Z`;
  const ties = points.filter(({ tie }) => tie).map(({ step }) => `M${x(step)} 204V230`);
  return (
    <svg
      className="lead-chart"
      viewBox="0 0 1000 230"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path className="lead-a" d={area(Math.max)} />
      <path className="lead-b" d={area(Math.min)} />
      <path className="level" d={`M0 ${y(0)}H1000`} />
      <path className="ties" d={ties.join("")} />
    </svg>
  );
}

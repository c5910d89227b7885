import { binLengths, type LengthBin, type Simulation } from "@guerra/core/analysis";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import styles from "./Histogram.module.css";
import swatches from "./Swatch.module.css";
import { useLabTexts } from "./texts";

const MAX_BARS = 30;

/**
 * Charts the share of games of each length. Screen readers get the numbers from the table below.
 */
export function Histogram({ results }: { results: readonly Simulation[] }): ReactElement {
  const { language, report } = useTexts();
  const lab = useLabTexts();
  const digits = new Intl.NumberFormat(language).format;
  const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 })
    .format;
  const bins = binLengths(results, MAX_BARS);
  const last = bins.at(-1);
  const endless = results.map((result) => result.endless);
  const all = results[0]?.games ?? 1;
  const tallest = Math.max(...endless, ...bins.flatMap(({ games }) => games));
  const labelEvery = [1, 2, 5].find((step) => bins.length <= step * 5) ?? 10;
  function formatLabel({ from, to }: LengthBin, index: number): string | undefined {
    if (index === bins.length - 1) return to === null ? "+" : digits(to);
    // A label too near the end would overlap the last bar's label.
    const hasRoom = bins.length - index > labelEvery * 0.7;
    return index % labelEvery === 0 && hasRoom ? digits(from - 1) : undefined;
  }
  const formatShares = (games: readonly number[]) =>
    games.map((count) => percent(count / all)).join(" · ");

  const bars = (games: readonly number[]) =>
    games.map((count, set) => (
      <span
        key={set === 0 ? "first" : "second"}
        className={swatches.paint}
        data-set={set}
        style={{ height: count === 0 ? 0 : `max(1px, ${(count / tallest) * 100}%)` }}
      />
    ));

  return (
    <figure className={styles.figure}>
      <div
        className={styles.histogram}
        role="img"
        aria-label={lab.chart}
        data-tallest={percent(tallest / all)}
      >
        {bins.map(({ from, to, games }, index) => (
          <div
            key={from}
            data-label={formatLabel({ from, to, games }, index)}
            data-last={index === bins.length - 1 || undefined}
            title={`${digits(from)}${to === null ? "+" : `–${digits(to)}`}: ${formatShares(games)}`}
          >
            {bars(games)}
          </div>
        ))}
        {endless.some(Boolean) && (
          <div
            className={styles.endless}
            data-part="endless"
            data-label={report.endless}
            title={`${report.endless}: ${formatShares(endless)}`}
          >
            {bars(endless)}
          </div>
        )}
      </div>
      {/* React can still update a single string after the browser has translated the page. */}
      <figcaption>
        {`${lab.chart}. ${last?.to === null ? lab.lastBar(report.battles(last.from - 1)) : ""}`}
      </figcaption>
    </figure>
  );
}

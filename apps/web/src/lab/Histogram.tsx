import { binLengths, type Simulation } from "@guerra/core/analysis";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import styles from "./Histogram.module.css";
import swatches from "./Swatch.module.css";

const MOST_BARS = 36;

/** The share of games of each length. The table beneath gives its figures to a screen reader. */
export function Histogram({ results }: { results: readonly Simulation[] }): ReactElement {
  const texts = useTexts();
  const { language } = texts;
  const bins = binLengths(results, MOST_BARS);
  if (bins.length === 0) return <p>{texts.report.allEndless}</p>;
  const shareOf = (games: number, set: number) => games / (results[set]?.games ?? 1);
  const tallest = Math.max(...bins.flatMap(({ games }) => games.map(shareOf)));
  const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 })
    .format;
  const labelEvery = Math.ceil(bins.length / 6);
  return (
    <div
      className={styles.histogram}
      role="img"
      aria-label={texts.report.lengths}
      data-tallest={percent(tallest)}
    >
      {bins.map(({ from, to, games }, index) => (
        <div
          key={from}
          data-from={index % labelEvery === 0 ? from - 1 : undefined}
          title={`${from}${to === null ? "+" : `–${to}`}: ${games.map((count, set) => percent(shareOf(count, set))).join(" · ")}`}
        >
          {games.map((count, set) => (
            <span
              key={set === 0 ? "first" : "second"}
              className={swatches.paint}
              data-set={set}
              style={{ height: `${(shareOf(count, set) / tallest) * 100}%` }}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

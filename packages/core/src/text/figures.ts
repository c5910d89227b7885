import type { Simulation } from "../analysis/simulation.js";
import { type Language, parseLanguage, textsFor } from "./languages.js";

/** One figure of a simulation, in words. */
export interface Figure {
  /** What it measures. */
  readonly label: string;
  /** The number, or a dash where no game ended. */
  readonly value: string;
}

/** A simulation's figures, worded and formatted for a report. */
export interface Figures {
  /** How many games were played. */
  readonly games: string;
  /** A's wins, B's, the draws and the endless games, each with its share of all. */
  readonly outcomes: readonly (Figure & { readonly share: string })[];
  /**
   * The title of the lengths. Where some games were endless, it says what share of the games ended.
   */
  readonly lengthsTitle: string;
  /** The mean, the median and two percentiles of the lengths. */
  readonly lengths: readonly Figure[];
  /** The longest game and the shortest, each with its length and deal number if any ended. */
  readonly records: readonly (Figure & { readonly deal: Simulation["longest"] })[];
}

/** The figures that every report of a simulation gives. */
export function figuresOf(simulation: Simulation, language: Language): Figures {
  const { games, wins, draws, endless, battles, longest, shortest } = simulation;
  const texts = textsFor(language).screens.report;
  const digits = new Intl.NumberFormat(parseLanguage(language), { maximumFractionDigits: 1 })
    .format;
  const percent = new Intl.NumberFormat(parseLanguage(language), {
    style: "percent",
    minimumFractionDigits: 2,
  });
  const figure = (label: string, value: number | null) => ({
    label,
    value: value === null ? "–" : digits(value),
  });
  const outcome = (label: string, count: number) => ({
    ...figure(label, count),
    share: percent.format(count / games),
  });
  const record = (label: string, deal: Simulation["longest"]) => ({
    ...figure(label, deal?.battles ?? null),
    deal,
  });
  return {
    games: digits(games),
    outcomes: [
      outcome(texts.wins("A"), wins.A),
      outcome(texts.wins("B"), wins.B),
      outcome(texts.draws, draws),
      outcome(texts.endless, endless),
    ],
    lengthsTitle:
      endless === 0 || endless === games
        ? texts.lengths
        : texts.lengthsOfEnded(games - endless, percent.format(1 - endless / games)),
    lengths: [
      figure(texts.mean, battles.mean),
      figure(texts.median, battles.median),
      figure(texts.percentile(90), battles.p90),
      figure(texts.percentile(99), battles.p99),
    ],
    records: [record(texts.longest, longest), record(texts.shortest, shortest)],
  };
}

import { type Language, labelsFor, shortenRules } from "@guerra/core";
import { binLengths, type Simulation } from "@guerra/core/analysis";
import { commandFor } from "../command/flags.js";
import { handLines } from "../wording.js";

const BARS = 11;
const BAR_WIDTH = 50;

export function csvOf({ histogram }: Simulation): string {
  return ["battles,games", ...histogram.map((row) => row.join())].join("\n");
}

export function reportOf(result: Simulation, language: Language, deal: string | undefined): string {
  const { report: labels, presets } = labelsFor(language);
  const { games, wins, battles, rules } = result;
  const number = new Intl.NumberFormat(language, { maximumFractionDigits: 1 }).format;
  const percent = new Intl.NumberFormat(language, { style: "percent", minimumFractionDigits: 2 })
    .format;
  const outcome = (label: string, count: number) =>
    `${label.padEnd(8)}${number(count).padStart(14)}${percent(count / games).padStart(9)}`;

  const { preset, ...changes } = shortenRules(rules);
  const title = [presets[preset], ...Object.entries(changes).map((change) => change.join(" "))];
  const lines = [
    `${title.join(", ")} · ${labels.games(games, result.firstSeed)}`,
    ...(result.hands ? handLines(result.hands) : []),
    ...(result.allAlike ? [labels.allAlike] : []),
    "",
    `${outcome(labels.wins("A"), wins.A)}      ${outcome(labels.draws, result.draws)}`,
    `${outcome(labels.wins("B"), wins.B)}      ${outcome(labels.endless, result.endless)}`,
    "",
  ];
  if (!result.longest || !result.shortest) return [...lines, labels.allEndless].join("\n");

  const bins = binLengths([result], BARS).map(({ from, to, games: [count = 0] }) => ({
    range: to === null ? `${from}+` : [...new Set([from, to])].join("–"),
    count,
  }));
  const tallest = Math.max(...bins.map(({ count }) => count));
  const figures = [
    [labels.mean, battles.mean],
    [labels.median, battles.median],
    [labels.percentile(90), battles.p90],
    [labels.percentile(99), battles.p99],
  ] as const;
  const records = [
    [labels.longest, result.longest],
    [labels.shortest, result.shortest],
  ] as const;
  return [
    ...lines,
    labels.lengths,
    ...bins.map(({ range, count }) => {
      const bar = "█".repeat(Math.round((count / tallest) * BAR_WIDTH));
      return `${range.padStart(12)} │${bar} ${number(count)}`;
    }),
    figures.map(([label, value]) => `${label} ${number(value ?? 0)}`).join(" · "),
    "",
    ...records.map(
      ([label, { seed, battles: length }]) =>
        `${`${label}:`.padEnd(12)}${labels.battles(length).padEnd(17)}${commandFor({ rules, seed }, deal)}`,
    ),
  ].join("\n");
}

import type { Language } from "@guerra/core";
import { binLengths, type Simulation } from "@guerra/core/analysis";
import { describeChanges, figuresOf, shortenRules } from "@guerra/core/frontend";
import { handLines, textsFor } from "../i18n/texts.js";
import { commandFor } from "../platform/shell.js";

const BARS = 11;
const BAR_WIDTH = 50;

export function formatCsv({ histogram, endless }: Simulation, separator: string): string {
  const rows = [["battles", "games"], ...histogram, ...(endless > 0 ? [["inf", endless]] : [])];
  return rows.map((row) => row.join(separator)).join("\n");
}

export function formatReport(
  result: Simulation,
  language: Language,
  deal: string | undefined,
): string {
  const { report: texts, presets, table } = textsFor(language);
  const { games, rules, deck } = result;
  const { outcomes, lengthsTitle, lengths, records } = figuresOf(result, language);
  const [winsOfA, winsOfB, draws, endless] = outcomes.map(
    ({ label, value, share }) => `${label.padEnd(8)}${value.padStart(14)}${share.padStart(9)}`,
  );
  const changes = [...describeChanges(rules, language), ...(deck ? [table.cards(deck)] : [])];
  const lines = [
    `${presets[shortenRules(rules).preset]} · ${texts.games(games, result.firstSeed)}`,
    ...(changes.length > 0 ? [changes.join(" · ")] : []),
    ...(result.hands ? handLines(result.hands) : []),
    ...(result.allAlike ? [texts.allAlike] : []),
    "",
    `${winsOfA}      ${draws}`,
    `${winsOfB}      ${endless}`,
    "",
  ];
  if (!result.longest) return [...lines, texts.allEndless].join("\n");

  const bins = binLengths([result], BARS).map(({ from, to, games: [count = 0] }) => ({
    range: to === null ? `${from}+` : [...new Set([from, to])].join("–"),
    count,
  }));
  const tallest = Math.max(...bins.map(({ count }) => count));
  return [
    ...lines,
    lengthsTitle,
    ...bins.map(({ range, count }) => {
      const bar = "█".repeat(Math.round((count / tallest) * BAR_WIDTH));
      return `${range.padStart(12)} │${bar} ${count.toLocaleString(language)}`;
    }),
    lengths.map(({ label, value }) => `${label} ${value}`).join(" · "),
    "",
    ...records.flatMap(({ label, deal: record }) =>
      record
        ? `${`${label}:`.padEnd(12)}${texts.battles(record.battles).padEnd(17)}${commandFor({ rules, deck, seed: record.seed }, deal)}`
        : [],
    ),
  ].join("\n");
}

import { labelsFor } from "../../text/labelsFor.js";
import { resolveTextOptions, type TextOptions } from "../../text/textOptions.js";
import { gameId } from "../storage/records.js";
import { FRONTEND_TEXTS } from "../texts/index.js";
import type { TableSnapshot } from "./tableSnapshot.js";

/** The score as a result shows it. */
export interface ScoreTexts {
  /** "Score 2–1". */
  readonly score: string;
  /** "2 wins in a row for Ana", or null for fewer than two wins. */
  readonly streak: string | null;
  /** One short line on a record that this game set, or on why it does not count. Otherwise null. */
  readonly remark: string | null;
}

/** The score, the streak and any new record, for the result screen. */
export function describeScore(
  { score, record, replayed, isFromLink, setup, players }: TableSnapshot,
  options: TextOptions = {},
): ScoreTexts {
  const { language, who } = resolveTextOptions(options);
  const texts = FRONTEND_TEXTS[language].record;
  const { table } = labelsFor(language);
  if (replayed)
    return {
      score: table.score(score),
      streak: null,
      remark: isFromLink ? texts.linkNotScored : table.notScored,
    };

  const game = gameId(setup, players);
  const { streak, bestStreak, longestWar } = record ?? {};
  const news = [
    ...(bestStreak?.game === game && bestStreak.wins > 1 ? [texts.newBestStreak] : []),
    ...(longestWar?.game === game && longestWar.ties > 1
      ? [texts.newLongestWar(longestWar.ties)]
      : []),
  ];
  return {
    score: table.score(score),
    streak: streak && streak.wins > 1 ? texts.streak(who[streak.side], streak.wins) : null,
    remark: news.join(" ") || null,
  };
}

import type { Language, RulesInput } from "@guerra/core";
import type { Simulation } from "@guerra/core/analysis";
import { resolveRules } from "@guerra/core/frontend";
import { isSameQuestion, type Question } from "./question";
import { type Finding, LAB_TEXTS, type Topic } from "./texts";

function createQuestion(games: number, ...ruleSets: RulesInput[]): Question {
  return { ruleSets: ruleSets.map((rules) => resolveRules(rules)), deck: 52, firstSeed: 0, games };
}

/** The lab offers these as buttons. Each takes a second or two to answer. */
export const SUGGESTED_QUESTIONS: readonly { topic: Topic; question: Question }[] = [
  { topic: "length", question: createQuestion(1_000_000, "guerra") },
  { topic: "pickup", question: createQuestion(200_000, "guerra", { pickup: "shuffled" }) },
  { topic: "endless", question: createQuestion(100_000, "guerra", { pickup: "a-first" }) },
];

export function findTopic(question: Question | null): Topic | undefined {
  return SUGGESTED_QUESTIONS.find((ready) => isSameQuestion(ready.question, question))?.topic;
}

/** Sums up the results in one sentence. */
export function describeAnswer(
  question: Question,
  results: readonly Simulation[],
  language: Language,
): string {
  const { answers } = LAB_TEXTS[language];
  const [first, second] = results.map((result) => summarize(result, language));
  if (!first) return "";
  if (results[0]?.games === 1) return answers.oneGame(first, second);
  const topic = results[0]?.games === question.games ? findTopic(question) : undefined;
  const limit = question.ruleSets[0]?.maxBattles;
  if (limit && (first.atLimit || second?.atLimit))
    return second ? answers.twoLimits(limit, first, second) : answers.limit(limit, first);
  if (!second) {
    if (first.endless === null) return answers.length(first);
    return first.median === null ? answers.noneEnd : answers.someEndless(first);
  }
  if (topic === "pickup" || topic === "endless") return answers[topic](first, second);
  if (first.endless === null && second.endless === null)
    return first.median === second.median
      ? answers.sameLength(first)
      : answers.twoLengths(first, second);
  return answers.twoEndless(first, second);
}

function summarize(result: Simulation, language: Language): Finding {
  const { rules, games, endless, battles, longest, histogram } = result;
  const { overNinetyNine, underOne } = LAB_TEXTS[language];
  function formatShare(count: number): string | null {
    const percent = Math.round((100 * count) / games);
    // Rounding must not turn "a few" into "none", or "nearly all" into "all".
    if (percent === 0) return count === 0 ? null : underOne;
    return percent === 100 && count < games ? overNinetyNine : `${percent}%`;
  }
  const [, atLimit = 0] = histogram.find(([length]) => length === rules.maxBattles) ?? [];
  return {
    median: battles.median,
    longest: longest?.battles ?? null,
    endless: formatShare(endless),
    atLimit: formatShare(atLimit),
  };
}

import { type Language, type RulesInput, resolveRules } from "@guerra/core";
import type { Simulation } from "@guerra/core/analysis";
import { isSameQuestion, type Question } from "./question";
import { type Finding, LAB_TEXTS, type Topic } from "./texts";

function asking(games: number, ...ruleSets: RulesInput[]): Question {
  return { ruleSets: ruleSets.map((rules) => resolveRules(rules)), deck: 52, firstSeed: 0, games };
}

/** The questions that run with one tap. Each takes a second or two. */
export const READY_QUESTIONS: readonly { topic: Topic; question: Question }[] = [
  { topic: "length", question: asking(1_000_000, "guerra") },
  { topic: "pickup", question: asking(200_000, "guerra", { pickup: "shuffled" }) },
  { topic: "endless", question: asking(100_000, "guerra", { pickup: "a-first" }) },
];

export function topicOf(question: Question | null): Topic | undefined {
  return READY_QUESTIONS.find((ready) => isSameQuestion(ready.question, question))?.topic;
}

/** What the figures come to, in one plain sentence. */
export function answerTo(
  question: Question,
  results: readonly Simulation[],
  language: Language,
): string {
  const { answers } = LAB_TEXTS[language];
  const [first, second] = results.map((result) => findingOf(result, language));
  if (!first) return "";
  const topic = results[0]?.games === question.games ? topicOf(question) : undefined;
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

function findingOf({ games, endless, battles, longest }: Simulation, language: Language): Finding {
  const { overNinetyNine, underOne } = LAB_TEXTS[language];
  const percent = Math.round((100 * endless) / games);
  // Rounding must not turn "a few" into "none", or "nearly all" into "all".
  const share =
    percent === 0 ? underOne : percent === 100 && endless < games ? overNinetyNine : `${percent}%`;
  return {
    median: battles.median,
    longest: longest?.battles ?? null,
    endless: endless === 0 ? null : share,
  };
}

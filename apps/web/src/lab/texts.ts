import { type Language, labelsFor } from "@guerra/core";
import { useTexts } from "../i18n/texts";

/** Identifies one of the suggested questions. */
export type Topic = "length" | "pickup" | "endless";

/** The numbers that an answer quotes for one rule set. Lengths are null if no game ended. */
export interface Finding {
  readonly median: number | null;
  readonly longest: number | null;
  /** The share of endless games as text, such as "84%", or null if there were none. */
  readonly endless: string | null;
  /** The share of games that reached the battle limit, in the same form. */
  readonly atLimit: string | null;
}

/** These texts have their own file so that other pages do not load them. */
export interface LabTexts {
  readonly intro: string;
  readonly questions: Record<Topic, string>;
  readonly compare: string;
  readonly stopComparing: string;
  readonly set: (number: number) => string;
  readonly games: string;
  readonly firstSeed: string;
  readonly limit: string;
  readonly deck: string;
  readonly run: string;
  readonly cancel: string;
  readonly progress: string;
  readonly results: string;
  readonly empty: string;
  readonly running: string;
  readonly failed: string;
  readonly stopped: (done: string, asked: string) => string;
  readonly stoppedAtOnce: string;
  readonly stale: string;
  readonly underOne: string;
  readonly overNinetyNine: string;
  readonly answers: Record<"length" | "someEndless" | "sameLength", (only: Finding) => string> &
    Record<
      "pickup" | "endless" | "twoLengths" | "twoEndless",
      (first: Finding, second: Finding) => string
    > & {
      readonly noneEnd: string;
      readonly oneGame: (first: Finding, second: Finding | undefined) => string;
      readonly limit: (battles: number, only: Finding) => string;
      readonly twoLimits: (battles: number, first: Finding, second: Finding) => string;
    };
  readonly endlessExample: string;
  readonly chart: string;
  readonly lastBar: (battles: string) => string;
  readonly ofEnded: string;
  readonly open: (seed: number) => string;
  readonly allDeals: (deals: string, longest: string) => string;
}

const battles = (count: number | null) => labelsFor("en").report.battles(count ?? 0);
const batalhas = (count: number | null) => labelsFor("pt-BR").report.battles(count ?? 0);

export const LAB_TEXTS: Record<Language, LabTexts> = {
  en: {
    intro: "Ask a question about War, and the lab plays thousands of games to answer it.",
    questions: {
      length: "How long does a game take?",
      pickup: "Does the order of picking up matter?",
      endless: "Can a game go on for ever?",
    },
    compare: "Compare with other rules",
    stopComparing: "Stop comparing",
    set: (number) => `Rule set ${number}`,
    games: "Games",
    firstSeed: "First deal number",
    limit: "Battle limit",
    deck: "Deck",
    run: "Simulate",
    cancel: "Cancel",
    progress: "Progress",
    results: "Results",
    empty: "Pick a question, or choose your own rules and simulate.",
    running: "Playing the games…",
    failed: "The simulation failed, so there is no result. Reload the page and try again.",
    stopped: (done, asked) =>
      `Stopped early: these results cover only the first ${done} of ${asked} deals.`,
    stoppedAtOnce: "Stopped before there were any results.",
    stale:
      "The form has changed since these results were calculated. Press Simulate to update them.",
    underOne: "under 1%",
    overNinetyNine: "more than 99%",
    answers: {
      length: ({ median, longest }) =>
        `Half of the games are over within ${battles(median)}, and the longest takes ${battles(longest)}.`,
      someEndless: ({ endless, median }) =>
        `Of these games, ${endless} are endless, and half of the others are over within ${battles(median)}.`,
      limit: (limit, { atLimit }) =>
        `Of these games, ${atLimit} reach the limit of ${battles(limit)}.`,
      twoLimits: (limit, first, second) =>
        `With rule set 1, ${first.atLimit ?? "none"} of the games reach the limit of ${battles(limit)}; with rule set 2, ${second.atLimit ?? "none"}.`,
      oneGame(first, second) {
        const takes = ({ longest }: Finding) =>
          longest === null ? "never ends" : `takes ${battles(longest)}`;
        return `This game ${takes(first)}${second ? ` with rule set 1, and ${takes(second)} with rule set 2` : ""}.`;
      },
      noneEnd: "None of these games ends.",
      pickup: (first, second) =>
        `Yes: a typical game takes ${battles(first.median)} if the winner's card is picked up first, and ${battles(second.median)} if the won cards are shuffled.`,
      endless: (_, second) =>
        `Yes. By Guerra's rules, no numbered deal does, but some chosen hands do. If side A's cards are always picked up first, ${second.endless} of games never end.`,
      sameLength: ({ median }) => `A typical game takes ${battles(median)} with either rule set.`,
      twoLengths: (first, second) =>
        `A typical game takes ${battles(first.median)} with rule set 1, and ${battles(second.median)} with rule set 2.`,
      twoEndless: (first, second) =>
        `With rule set 1, ${first.endless ?? "none"} of the games are endless; with rule set 2, ${second.endless ?? "none"}.`,
    },
    endlessExample: "See five cards that never finish under Guerra's rules",
    chart: "Share of all games, by length in battles",
    lastBar: (battles) => `The bar marked + counts all games that took more than ${battles}.`,
    ofEnded: "in games that ended",
    open: (seed) => `open deal ${seed}`,
    allDeals: (deals, longest) =>
      `All ${deals} deal numbers have been played with Guerra's standard rules, and every game ends. The longest takes ${longest}:`,
  },
  "pt-BR": {
    intro:
      "Faça uma pergunta sobre o jogo, e o laboratório simula milhares de partidas para responder.",
    questions: {
      length: "Quanto dura uma partida?",
      pickup: "A ordem de recolher as cartas importa?",
      endless: "Uma partida pode durar para sempre?",
    },
    compare: "Comparar com outras regras",
    stopComparing: "Parar de comparar",
    set: (number) => `Regras ${number}`,
    games: "Partidas",
    firstSeed: "Nº da 1ª partida",
    limit: "Limite de batalhas",
    deck: "Baralho",
    run: "Simular",
    cancel: "Cancelar",
    progress: "Andamento",
    results: "Resultados",
    empty: "Escolha uma pergunta, ou defina suas próprias regras e simule.",
    running: "Simulando as partidas…",
    failed: "A simulação falhou e não há resultado. Recarregue a página e tente de novo.",
    stopped: (done, asked) =>
      `Simulação interrompida: os resultados valem só para as primeiras ${done} partidas, de um total de ${asked}.`,
    stoppedAtOnce: "Simulação interrompida antes dos primeiros resultados.",
    stale:
      "O formulário mudou depois que estes resultados foram calculados. Aperte Simular para atualizá-los.",
    underOne: "menos de 1%",
    overNinetyNine: "mais de 99%",
    answers: {
      length: ({ median, longest }) =>
        `Metade das partidas acaba em até ${batalhas(median)}, e a mais longa dura ${batalhas(longest)}.`,
      someEndless: ({ endless, median }) =>
        `Destas partidas, ${endless} não têm fim, e metade das outras acaba em até ${batalhas(median)}.`,
      limit: (limit, { atLimit }) =>
        `Destas partidas, ${atLimit} chegam ao limite de ${batalhas(limit)}.`,
      twoLimits: (limit, first, second) =>
        `Partidas que chegam ao limite de ${batalhas(limit)}: ${first.atLimit ?? "nenhuma"} com as regras 1, e ${second.atLimit ?? "nenhuma"} com as regras 2.`,
      oneGame(first, second) {
        const dura = ({ longest }: Finding) =>
          longest === null ? "não tem fim" : `dura ${batalhas(longest)}`;
        return `Esta partida ${dura(first)}${second ? ` com as regras 1, e ${dura(second)} com as regras 2` : ""}.`;
      },
      noneEnd: "Nenhuma destas partidas termina.",
      pickup: (first, second) =>
        `Sim: uma partida típica dura ${batalhas(first.median)} quando a carta de quem venceu é recolhida primeiro, e ${batalhas(second.median)} quando as cartas ganhas são embaralhadas.`,
      endless: (_, second) =>
        `Sim. Pelas regras da Guerra, toda partida numerada termina, mas algumas mãos escolhidas não. Se as cartas do lado A forem sempre recolhidas primeiro, ${second.endless} das partidas nunca terminam.`,
      sameLength: ({ median }) => `Uma partida típica dura ${batalhas(median)} nos dois casos.`,
      twoLengths: (first, second) =>
        `Uma partida típica dura ${batalhas(first.median)} com as regras 1, e ${batalhas(second.median)} com as regras 2.`,
      twoEndless: (first, second) =>
        `Partidas sem fim: ${first.endless ?? "nenhuma"} com as regras 1, e ${second.endless ?? "nenhuma"} com as regras 2.`,
    },
    endlessExample: "Veja cinco cartas cuja partida nunca termina, pelas regras da Guerra",
    chart: "Porcentagem das partidas, por duração em batalhas",
    lastBar: (battles) => `A barra com + reúne todas as partidas com mais de ${battles}.`,
    ofEnded: "nas que terminaram",
    open: (seed) => `abrir a partida nº ${seed}`,
    allDeals: (deals, longest) =>
      `Todas as ${deals} partidas numeradas já foram jogadas com as regras padrão da Guerra, e todas terminam. A mais longa dura ${longest}:`,
  },
};

export function useLabTexts(): LabTexts {
  return LAB_TEXTS[useTexts().language];
}

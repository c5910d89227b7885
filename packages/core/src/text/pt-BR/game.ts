import { counter } from "../numbers.js";
import type { GameTexts } from "../texts.js";

const count = /* @__PURE__ */ counter("pt-BR");
const PILES = { hand: "mão", prisoners: "prisioneiros", combat: "combate" };

/** "De" and "em" merge with the article: da mão, nos prisioneiros. */
const ARTICLES: Record<string, string> = { mão: "a", prisioneiros: "os" };
const withArticle = (start: string, pile: string) =>
  `${start}${ARTICLES[pile.split(" ")[0] ?? ""] ?? "o"} ${pile}`;

export const ptBRGame: GameTexts = {
  players: { person: "Jogador", computer: "Computador" },
  // biome-ignore format: a table
  ranks: {
    A: "ás", 2: "dois", 3: "três", 4: "quatro", 5: "cinco", 6: "seis", 7: "sete",
    8: "oito", 9: "nove", 10: "dez", J: "valete", Q: "dama", K: "rei",
  },
  suits: { C: "paus", D: "ouros", H: "copas", S: "espadas" },
  card: (rank, suit) => `${rank} de ${suit}`,

  step: {
    dealt: (nameA, cardsA, nameB, cardsB) =>
      `${nameA} recebe ${count(cardsA, "carta")}, e ${nameB} recebe ${cardsB}.`,
    recycled: (name, cards) => `${name} vira ${count(cards, "prisioneiro")}.`,
    bothFaceDown: (cards) => `Cada lado põe ${count(cards, "carta")} para baixo.`,
    faceDown: (name, cards) => `${name} põe ${count(cards, "carta")} para baixo.`,
    beats: "vence",
    losesTo: "perde para",
    ties: "empata com",
    takes: (name, cards) => `${name} leva ${count(cards, "carta")}`,
    held: (cards) => `${cards} cartas retidas`,
    forfeits: (name) => `${name} não tem cartas suficientes para desempatar`,
  },

  table: {
    deal: "Início",
    ready: "As cartas estão na mesa",
    battle: (battle, limit) => `Batalha ${count(battle)}${limit ? ` de ${count(limit)}` : ""}`,
    tie: (ties) =>
      ["Empate", "Empate duplo", "Empate triplo"][ties - 1] ?? `${ties} empates seguidos`,
    lastBattle: "Última batalha",
    byForfeit: "por W.O.",
  },

  result: {
    wins: (name) => `${name} venceu`,
    draw: "Deu empate",
    endless: "Partida sem fim",
    outOfCards: (loser, battles) =>
      `${loser} ficou sem cartas depois de ${count(battles, "batalha")}.`,
    shortTie: "Faltaram cartas para desempatar.",
    battleLimit: (battles, totals) =>
      battles === 1
        ? `A batalha combinada terminou em ${totals}.`
        : `As ${count(battles)} batalhas combinadas terminaram em ${totals}.`,
    stopped: (totals) => `Os jogadores decidiram parar em ${totals}.`,
    totals: (higher, lower) => `${count(higher, "carta")} a ${lower}`,
    repeats: (period) => `A mesma posição se repete a cada ${count(period, "batalha")}.`,
    calledOff: (battles) => `Foi encerrada depois de ${count(battles, "batalha")}.`,
  },

  summary: {
    battles: "Batalhas",
    won: "Batalhas vencidas",
    ties: "Empates",
    longestTie: "Maior empate",
    biggestCapture: "Maior captura",
    inRow: (ties, battle) =>
      `${ties === 1 ? "simples" : `${ties} seguidos`}, batalha ${count(battle)}`,
    captured: (cards, battle) => `${cards} cartas, batalha ${count(battle)}`,
  },

  odds: {
    title: "Chances",
    afterTie: "depois do desempate",
    failed: "não deu para calcular. Jogue para tentar de novo.",
    noWinner: "sem vencedor",
  },

  move: {
    deck: "baralho",
    pile: (name, pile) => `${PILES[pile]} de ${name}`,
    pop: (card, from) => `desempilha ${card} ${withArticle("d", from)}`,
    reorder: "reordena",
    push: (to) => `empilha ${withArticle("n", to)}`,
    putUnder: (to) => `põe na base ${withArticle("d", to)}`,
  },

  rules: {
    battle: "Cada lado vira a carta do topo. A maior leva as duas; o naipe não conta.",
    order: (ranks) => `Da menor para a maior: ${ranks}.`,
    winnings: {
      prisoners: "Cartas ganhas são prisioneiros: quando a mão acabar, vire o monte e continue.",
      "shuffled-prisoners":
        "Cartas ganhas são prisioneiros: quando a mão acabar, embaralhe-os e continue.",
      bottom: "As cartas ganhas vão para baixo da mão de quem venceu.",
    },
    pickup: {
      "loser-first": "As cartas ganhas são recolhidas alternadas, primeiro a de quem perdeu.",
      "a-first": "As cartas do lado A são recolhidas primeiro; depois, as do lado B.",
      "highest-first": "As cartas ganhas são recolhidas da maior para a menor.",
      shuffled: "As cartas ganhas são embaralhadas ao serem recolhidas.",
    },
    tie: (faceDown) =>
      faceDown === 0
        ? "No empate, as cartas ficam retidas e joga-se de novo. Quem vencer leva tudo."
        : `No empate, cada um põe ${faceDown} para baixo e joga de novo. Quem vencer leva tudo.`,
    shortTie: {
      lose: "Quem não tiver cartas suficientes para desempatar perde a batalha.",
      draw: "Se faltarem cartas para desempatar, a partida termina empatada.",
      "last-card": "Quem tiver poucas cartas no empate disputa com a última.",
    },
    end: (maxBattles) =>
      maxBattles === null
        ? "Vence quem levar todas as cartas, ou tiver mais quando os dois pararem."
        : `Vence quem levar tudo, ou tiver mais após ${count(maxBattles, "batalha")} ou se pararem.`,
  },
};

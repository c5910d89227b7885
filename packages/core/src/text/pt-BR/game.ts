import { counter } from "../numbers.js";
import type { GameTexts } from "../texts.js";
import { owns } from "./grammar.js";

const count = /* @__PURE__ */ counter("pt-BR");
const faceDown = (cards: number) =>
  `${count(cards, "carta")} virada${cards === 1 ? "" : "s"} para baixo`;
const PILES = { hand: "monte", prisoners: "prisioneiros", combat: "combate" };

/** "De" and "em" merge with the article: do monte, nos prisioneiros. */
const ARTICLES: Record<string, string> = { prisioneiros: "os", seus: "os" };
const withArticle = (start: string, pile: string) =>
  `${start}${ARTICLES[pile.split(" ")[0] ?? ""] ?? "o"} ${pile}`;

export const ptBRGame: GameTexts = {
  players: {
    person: "Jogador",
    computer: "Computador",
    computerInSentence: "O computador",
    you: "Você",
  },
  // biome-ignore format: a table
  ranks: {
    A: "ás", 2: "dois", 3: "três", 4: "quatro", 5: "cinco", 6: "seis", 7: "sete",
    8: "oito", 9: "nove", 10: "dez", J: "valete", Q: "dama", K: "rei",
  },
  suits: { C: "paus", D: "ouros", H: "copas", S: "espadas" },
  card: (rank, suit) => `${rank} de ${suit}`,

  step: {
    dealt: (a, cardsA, b, cardsB) =>
      `${a.name} recebe ${count(cardsA, "carta")} e ${b.name} recebe ${cardsB}.`,
    recycled: ({ name }, cards) =>
      `${name} faz um novo monte com ${cards === 1 ? "seu único prisioneiro" : `seus ${cards} prisioneiros`}.`,
    bothFaceDown: (cards) => `Cada um põe ${faceDown(cards)}.`,
    faceDown: ({ name }, cards) => `${name} põe ${faceDown(cards)}.`,
    beats: "ganha de",
    losesTo: "perde para",
    ties: "empata com",
    takes: ({ name }, cards) => `${name} leva ${count(cards, "carta")}`,
    held: (cards) => `${cards} cartas em disputa`,
    forfeits: ({ name }) => `${name} não tem cartas suficientes para a guerra`,
  },

  table: {
    deal: "Início",
    ready: "As cartas estão na mesa",
    turning: "Virando as cartas",
    battle: (battle, limit) => `Batalha ${count(battle)}${limit ? ` de ${count(limit)}` : ""}`,
    war: (ties) => ["GUERRA!", "GUERRA DUPLA!", "GUERRA TRIPLA!"][ties - 1] ?? `GUERRA ×${ties}!`,
    byForfeit: "por W.O.",
  },

  result: {
    wins: ({ name }) => `${name} venceu`,
    draw: "Deu empate",
    endless: "Partida sem fim",
    outOfCards: (loser, battles) =>
      `${loser.name} ficou sem cartas depois de ${count(battles, "batalha")}.`,
    shortTie: "Faltaram cartas para desempatar.",
    battleLimit: (battles, totals) => `Depois de ${count(battles, "batalha")}: ${totals}.`,
    stopped: (totals) => `Partida encerrada: ${totals}.`,
    totals: (most, fewest) => `${count(most, "carta")} a ${fewest}`,
    repeats: (period) => `A mesma posição se repete a cada ${count(period, "batalha")}.`,
    calledOff: (battles) => `A partida foi encerrada depois de ${count(battles, "batalha")}.`,
  },

  summary: {
    battles: "Batalhas",
    won: "Batalhas vencidas",
    ties: "Empates",
    longestTie: "Maior guerra",
    biggestCapture: "Maior captura",
    inRow: (ties, battle) => `${count(ties, "empate")}, batalha ${count(battle)}`,
    captured: (cards, battle) => `${cards} cartas, batalha ${count(battle)}`,
  },

  odds: {
    title: "Chances",
    afterTie: "depois do desempate",
    failed: "não deu para calcular. Jogue para tentar de novo.",
    under: (percent) => `menos de ${percent}`,
    over: (percent) => `mais de ${percent}`,
    noWinner: "empate",
  },

  move: {
    deck: "baralho",
    pile: (who, pile) => owns(who, PILES[pile]),
    pop: (card, from) => `desempilha ${card} ${withArticle("d", from)}`,
    reorder: "reordena",
    push: (to) => `empilha ${withArticle("n", to)}`,
    putUnder: (to) => `põe no fundo ${withArticle("d", to)}`,
  },

  rules: {
    battle: "Cada um vira a carta de cima. A maior leva as duas; o naipe não importa.",
    order: (ranks) => `Da menor para a maior: ${ranks}.`,
    winnings: {
      prisoners: "As cartas ganhas são seus prisioneiros. Acabou o monte? Jogue com eles.",
      "shuffled-prisoners":
        "As cartas ganhas são prisioneiros. Acabou o monte? Embaralhe-os e continue.",
      bottom: "As cartas ganhas vão para o fundo do monte de quem venceu.",
    },
    pickup: {
      "loser-first": "As cartas são recolhidas uma de cada lado, começando pela de quem perdeu.",
      "a-first": "As cartas do lado A são recolhidas primeiro; depois, as do lado B.",
      "highest-first": "As cartas ganhas são recolhidas da maior para a menor.",
      shuffled: "As cartas ganhas são embaralhadas na hora de recolher.",
      "winner-pile": "As cartas de quem venceu são recolhidas primeiro; depois, as de quem perdeu.",
      "as-laid": "As cartas ganhas são recolhidas na ordem em que foram jogadas.",
    },
    tie: (cards) =>
      cards === 0
        ? "Empatou? É guerra: as cartas ficam na mesa, e quem desempatar leva tudo."
        : `Empatou? É guerra: cada um põe ${cards} sem virar e vira outra. A maior leva tudo.`,
    shortTie: {
      lose: "Quem ficar sem cartas para continuar a guerra perde essa batalha.",
      draw: "Se faltarem cartas para continuar a guerra, a partida termina empatada.",
      "last-card": "Quem tiver poucas cartas na guerra joga a última que tiver.",
    },
    end: (maxBattles) =>
      maxBattles === null
        ? "Vence quem ganhar todas as cartas, ou quem tiver mais quando a partida parar."
        : `Vence quem ganhar todas as cartas, ou quem tiver mais ao fim de ${count(maxBattles, "batalha")} ou quando a partida parar.`,
  },
};

import type { Language } from "@guerra/core";
import type { StackName, StackOperation } from "@guerra/core/frontend";

/** What only this page says. It is apart from the other texts, which every page loads. */
export interface StacksTexts {
  readonly title: string;
  readonly intro: string;
  readonly capacity: string;
  readonly firstKind: string;
  readonly stack: Record<StackName, string>;
  readonly pour: string;
  readonly tryOne: string;
  readonly did: Record<StackOperation, (card: string) => string>;
  readonly nothingChanged: string;
  readonly pourStopped: string;
  readonly startsOver: string;
  readonly noPutUnder: string;
  readonly array: string;
  readonly arrayMeans: string;
  readonly describeArray: (start: number, size: number, capacity: number) => string;
  readonly chain: string;
  readonly classes: Record<"HandPile" | "PilhaCarta" | "Pilha" | "Lista", string>;
  readonly inAGame: string;
}

export const STACKS_TEXTS: Record<Language, StacksTexts> = {
  en: {
    title: "Try a stack",
    intro:
      "The last card in is the first one out. These two are the game's own classes, really running.",
    capacity: "Capacity of a Pilha",
    firstKind: "p1 is a",
    stack: { p1: "Stack p1", p2: "Stack p2" },
    pour: "Pour",
    tryOne: "Push a few cards, and then pour one stack into the other.",
    did: {
      push: (card) => `${card} is the new top.`,
      pop: (card) => `${card} was the last one pushed, so it is the first one off.`,
      peek: (card) => `The top is ${card}, and it stays there.`,
      putUnder: (card) =>
        `${card} went in at the bottom, in one operation. A plain stack cannot do that.`,
      pour: (card) => `${card} moved from top to top. Pouring a stack reverses it.`,
    },
    nothingChanged: "Nothing changed.",
    pourStopped:
      "The other stack is full, so the pour stops here. Its next card was only peeked at, and stays where it was.",
    startsOver: "Changing these empties both stacks.",
    noPutUnder:
      "A Pilha is open only at the top: to reach its bottom you would pour it all out, and back. So Batalha's hand is a HandPile, which adds putUnder.",
    array: "The array inside Lista",
    arrayMeans: "The top is in slot start. No card ever shifts: start moves, and wraps around.",
    describeArray: (start, size, capacity) => `${capacity} slots, start ${start}, size ${size}`,
    chain: "The methods that ran, class by class",
    classes: {
      HandPile: "is a PilhaCarta with a way in at the bottom",
      PilhaCarta: "is a Pilha with room for 52 cards",
      Pilha: "is a Lista that opens one end",
      Lista: "keeps the circular array",
    },
    inAGame: "See the stacks in a game",
  },
  "pt-BR": {
    title: "Testar pilha",
    intro:
      "A última carta que entra é a primeira que sai. Estas duas são as classes do jogo, rodando de verdade.",
    capacity: "Capacidade de uma Pilha",
    firstKind: "p1 é uma",
    stack: { p1: "Pilha p1", p2: "Pilha p2" },
    pour: "Despejar",
    tryOne: "Empilhe algumas cartas com push e depois despeje uma pilha na outra.",
    did: {
      push: (card) => `${card} é o novo topo.`,
      pop: (card) => `A última carta empilhada foi ${card}, então é a primeira a sair.`,
      peek: (card) => `No topo está ${card}, que continua lá.`,
      putUnder: (card) =>
        `${card} entrou pelo fundo, numa operação só. Uma pilha comum não faz isso.`,
      pour: (card) => `${card} passou de um topo para o outro. Despejar uma pilha inverte a ordem.`,
    },
    nothingChanged: "Nada mudou.",
    pourStopped:
      "A outra pilha encheu, e não dá para despejar mais. A próxima carta só foi vista com peek, e continua onde estava.",
    startsOver: "Mudar estas opções esvazia as duas pilhas.",
    noPutUnder:
      "Numa Pilha só se mexe no topo: para chegar ao fundo, só despejando tudo e trazendo de volta. Por isso o monte da Batalha é uma HandPile, que tem putUnder.",
    array: "O vetor dentro de Lista",
    arrayMeans:
      "O topo fica na posição start. Nenhuma carta muda de lugar: start é que anda, e dá a volta.",
    describeArray: (start, size, capacity) => `${capacity} posições, start ${start}, size ${size}`,
    chain: "Os métodos executados, classe por classe",
    classes: {
      HandPile: "é uma PilhaCarta com entrada pelo fundo",
      PilhaCarta: "é uma Pilha com lugar para 52 cartas",
      Pilha: "é uma Lista aberta de um lado só",
      Lista: "guarda o vetor circular",
    },
    inAGame: "Ver as pilhas numa partida",
  },
};

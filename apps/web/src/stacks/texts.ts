import type { Language } from "@guerra/core";
import type { StackName, StackOperation } from "@guerra/core/frontend";

/** These texts have their own file so that other pages do not load them. */
export interface StacksTexts {
  readonly title: string;
  readonly intro: string;
  readonly capacity: string;
  readonly firstKind: string;
  readonly stack: Record<StackName, string>;
  readonly pour: string;
  readonly tryOne: string;
  readonly did: Record<StackOperation, (card: string, stack: string, other: string) => string>;
  readonly nothingChanged: string;
  readonly nothingToPour: (stack: string) => string;
  readonly pourStopped: (card: string, stack: string, other: string) => string;
  readonly startsOver: string;
  readonly noPutUnder: string;
  readonly array: string;
  readonly arrayMeans: string;
  readonly ringMeans: string;
  readonly describeArray: (top: number, size: number, capacity: number) => string;
  readonly chain: string;
  readonly classes: Record<"HandPile" | "PilhaCarta" | "Pilha" | "Lista", string>;
  readonly inAGame: string;
}

export const STACKS_TEXTS: Record<Language, StacksTexts> = {
  en: {
    title: "Try a stack",
    intro: "The last card in is the first one out. These two stacks run the same code as the game.",
    capacity: "Capacity",
    firstKind: "p1 is a",
    stack: { p1: "Stack p1", p2: "Stack p2" },
    pour: "Pour",
    tryOne: "Push a few cards, and then pour one stack into the other.",
    did: {
      push: (card) => `${card} is the new top.`,
      pop: (card) => `${card} was on top, so it comes off.`,
      peek: (card) => `The top is ${card}, and it stays there.`,
      putUnder: (card) =>
        `${card} went in at the bottom, in one operation. A plain stack cannot do that.`,
      pour: (card, stack, other) =>
        `${card} moved from the top of ${stack} to the top of ${other}. Pouring reverses the order.`,
    },
    nothingChanged: "Nothing changed.",
    nothingToPour: (stack) => `${stack} is empty, so there is nothing to pour.`,
    pourStopped: (card, stack, other) => `${other} is full, so ${card} stays on top of ${stack}.`,
    startsOver: "Changing these empties both stacks.",
    noPutUnder:
      "A Pilha gives access only to its top. To reach the bottom, you would have to pour every card out and back in. That is why a hand in Batalha is a HandPile, which adds putUnder.",
    array: "The array inside Lista",
    arrayMeans:
      "top is the slot of the top card, which Lista calls first. push adds 1 to top, and pop subtracts 1. A Pilha fills its slots from 0, so wrap changes nothing for it.",
    ringMeans:
      "putUnder needs the slot below the bottom card, so a HandPile's array wraps around: before slot 0 comes the last slot.",
    describeArray: (top, size, capacity) => `${capacity} slots, top ${top}, size ${size}`,
    chain: "The methods that ran, class by class",
    classes: {
      HandPile: "is a PilhaCarta that also takes cards at the bottom",
      PilhaCarta: "is a Pilha of cards",
      Pilha: "is a Lista that gives access to only one end",
      Lista: "holds the array",
    },
    inAGame: "See the stacks in a game",
  },
  "pt-BR": {
    title: "Testar pilha",
    intro:
      "A última carta que entra é a primeira que sai. Estas duas pilhas rodam o mesmo código do jogo.",
    capacity: "Capacidade",
    firstKind: "p1 é uma",
    stack: { p1: "Pilha p1", p2: "Pilha p2" },
    pour: "Despejar",
    tryOne: "Empilhe algumas cartas com push e depois despeje uma pilha na outra.",
    did: {
      push: (card) => `${card} é o novo topo.`,
      pop: (card) => `${card} estava no topo, então é a carta que sai.`,
      peek: (card) => `A carta do topo é ${card}, e ela continua lá.`,
      putUnder: (card) =>
        `${card} entrou por baixo, em uma única operação. Uma pilha comum não faz isso.`,
      pour: (card, stack, other) =>
        `${card} passou do topo de ${stack} para o topo de ${other}. Despejar inverte a ordem.`,
    },
    nothingChanged: "Nada mudou.",
    nothingToPour: (stack) => `${stack} está vazia, então não há o que despejar.`,
    pourStopped: (card, stack, other) =>
      `${other} está cheia, então ${card} continua no topo de ${stack}.`,
    startsOver: "Mudar estas opções esvazia as duas pilhas.",
    noPutUnder:
      "Uma Pilha só dá acesso ao topo. Para chegar ao fundo, você teria que despejar todas as cartas e depois devolvê-las. Por isso, na Batalha, o monte é uma HandPile, que tem putUnder.",
    array: "O vetor dentro de Lista",
    arrayMeans:
      "top é a posição da carta do topo, que Lista chama de first. push soma 1 a top, e pop subtrai 1. Uma Pilha ocupa as posições a partir de 0, então para ela wrap não muda nada.",
    ringMeans:
      "putUnder precisa da posição abaixo da carta do fundo, por isso o vetor de uma HandPile dá a volta: antes da posição 0 vem a última.",
    describeArray: (top, size, capacity) => `${capacity} posições, top ${top}, size ${size}`,
    chain: "Os métodos executados, classe por classe",
    classes: {
      HandPile: "é uma PilhaCarta que também aceita cartas por baixo",
      PilhaCarta: "é uma Pilha de cartas",
      Pilha: "é uma Lista que só dá acesso a uma das pontas",
      Lista: "guarda o vetor",
    },
    inAGame: "Ver as pilhas numa partida",
  },
};

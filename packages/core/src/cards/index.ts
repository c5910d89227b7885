/**
 * Cards, stacks and a deck for any card game, without the rules of War.
 * @packageDocumentation
 */

export { EmptyStackError, FullStackError, GuerraError, InvalidInputError } from "../errors.js";
export { Baralho } from "./baralho.js";
export {
  type AceOrder,
  type CardCode,
  CartaBaralho,
  type KeptRanks,
  RANKS,
  type Rank,
  SUITS,
  type Suit,
} from "./cartaBaralho.js";
export { Lista } from "./lista.js";
export { Pilha } from "./pilha.js";
export { HandPile, PilhaCarta } from "./pilhaCarta.js";
export { type Shuffle, seededShuffle } from "./random.js";

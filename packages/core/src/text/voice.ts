import { type CardCode, CartaBaralho } from "../cards/cartaBaralho.js";
import { type Language, parseLanguage } from "../game/language.js";
import type { BySide } from "../game/sides.js";
import type { Dictionary } from "./dictionary.js";
import { en } from "./en/dictionary.js";
import { ptBR } from "./pt-BR/dictionary.js";

/** How a text should be worded. */
export interface TextOptions {
  /** The default is English. */
  readonly language?: Language | undefined;
  /** What to call the players. The defaults are `A` and `B`. */
  readonly names?: BySide<string> | undefined;
  /** Whether to write "seven of clubs" in place of 7♣, as a screen reader needs. */
  readonly spellCards?: boolean | undefined;
}

/** Text options with their defaults filled in. */
export interface Voice {
  readonly language: Language;
  readonly words: Dictionary;
  readonly names: BySide<string>;
  readonly card: (code: CardCode) => string;
}

const DICTIONARIES: Record<Language, Dictionary> = { en, "pt-BR": ptBR };

export function voiceOf({ names = { A: "A", B: "B" }, ...options }: TextOptions): Voice {
  const language = parseLanguage(options.language ?? "en");
  const words = DICTIONARIES[language];
  const card = (code: CardCode) => {
    const carta = CartaBaralho.parse(code);
    if (!options.spellCards) return carta.toString();
    return words.card(words.ranks[carta.rank], words.suits[carta.suit]);
  };
  return { language, words, names, card };
}

/** A card as people read it: `7♣`, or "seven of clubs" with `spellCards`. */
export function describeCard(card: CardCode, options: TextOptions = {}): string {
  return voiceOf(options).card(card);
}

import { type CardCode, CartaBaralho } from "../cards/cartaBaralho.js";
import type { BySide } from "../game/sides.js";
import { type Language, parseLanguage, TEXTS } from "./languages.js";
import type { GameTexts } from "./texts.js";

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
export interface ResolvedTextOptions {
  readonly language: Language;
  readonly texts: GameTexts;
  readonly names: BySide<string>;
  readonly card: (code: CardCode) => string;
}

export function resolveTextOptions({
  names = { A: "A", B: "B" },
  ...options
}: TextOptions): ResolvedTextOptions {
  const language = parseLanguage(options.language ?? "en");
  const texts = TEXTS[language].game;
  const card = (code: CardCode) => {
    const carta = CartaBaralho.parse(code);
    if (!options.spellCards) return carta.toString();
    return texts.card(texts.ranks[carta.rank], texts.suits[carta.suit]);
  };
  return { language, texts, names, card };
}

/** A card as people read it: `7♣`, or "seven of clubs" with `spellCards`. */
export function describeCard(card: CardCode, options: TextOptions = {}): string {
  return resolveTextOptions(options).card(card);
}

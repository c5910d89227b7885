import { type CardCode, CartaBaralho } from "../cards/cartaBaralho.js";
import { type BySide, bySide, type Side } from "../game/sides.js";
import { type Language, parseLanguage, TEXTS } from "./languages.js";
import type { GameTexts } from "./texts.js";
import type { Who } from "./who.js";

/** How a text should be worded. */
export interface TextOptions {
  /** The default is English. */
  readonly language?: Language | undefined;
  /** What to call the players. The defaults are `A` and `B`. */
  readonly names?: BySide<string> | undefined;
  /** The side to address as "You", in place of its name. */
  readonly you?: Side | undefined;
  /** Whether to write "seven of clubs" in place of 7♣, as a screen reader needs. */
  readonly spellCards?: boolean | undefined;
}

/** Text options with their defaults filled in. */
export interface ResolvedTextOptions {
  readonly language: Language;
  readonly texts: GameTexts;
  readonly who: BySide<Who>;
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
  const who = bySide((side) => {
    const isYou = side === options.you;
    const { you, computer, computerInSentence } = texts.players;
    const label = isYou ? you : names[side];
    return { name: label === computer ? computerInSentence : label, label, isYou };
  });
  return { language, texts, who, card };
}

/** A card as people read it: `7♣`, or "seven of clubs" with `spellCards`. */
export function describeCard(card: CardCode, options: TextOptions = {}): string {
  return resolveTextOptions(options).card(card);
}

import type { Rank, Suit } from "./cartaBaralho.js";

/** Converts a name to the form that the tables below use: lower case, without accents. */
export function fold(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** What people and their programs call each rank, in English and in Portuguese. */
export const RANK_NAMES: ReadonlyMap<string, Rank> = /* @__PURE__ */ byName<Rank>({
  A: "a 1 14 ace as",
  2: "2 two dois",
  3: "3 three tres",
  4: "4 four quatro",
  5: "5 five cinco",
  6: "6 six seis",
  7: "7 seven sete",
  8: "8 eight oito",
  9: "9 nine nove",
  10: "10 t ten dez",
  J: "j v 11 jack valete",
  Q: "q d 12 queen dama rainha",
  K: "k r 13 king rei",
});

export const SUIT_WORDS: ReadonlyMap<string, Suit> = /* @__PURE__ */ byName<Suit>({
  C: "clubs club paus pau",
  D: "diamonds diamond ouros ouro",
  H: "hearts heart copas copa",
  S: "spades spade espadas espada",
});

/** The control characters are the suits of the DOS character set, which C programs still print. */
export const SUIT_SYMBOLS: ReadonlyMap<string, Suit> = /* @__PURE__ */ byName<Suit>({
  C: "♣ ♧ \x05",
  D: "♦ ♢ \x04",
  H: "♥ ♡ ❤ \x03",
  S: "♠ ♤ \x06",
});

/** `c` is clubs in English and copas, hearts, in Portuguese, so a file must use only one set. */
export const SUIT_LETTERS: Record<"english" | "portuguese", ReadonlyMap<string, Suit>> = {
  english: /* @__PURE__ */ byName<Suit>({ C: "c", D: "d", H: "h", S: "s" }),
  portuguese: /* @__PURE__ */ byName<Suit>({ C: "p", D: "o", H: "c", S: "e" }),
};

/** The words that may come between a rank and its suit's name. */
export const LINKING_WORDS: readonly string[] = ["de", "of"];

function byName<Value extends string>(names: Record<Value, string>): Map<string, Value> {
  const rows = Object.entries(names) as [Value, string][];
  return new Map(rows.flatMap(([value, list]) => list.split(" ").map((name) => [name, value])));
}

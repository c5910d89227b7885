import { describe, expect, test } from "vitest";
import {
  Baralho,
  CartaBaralho,
  EmptyStackError,
  FullStackError,
  InvalidInputError,
  PilhaCarta,
  RANKS,
  SUITS,
  seededShuffle,
} from "../src/cards/index.js";

const TWO_DECKS = [...CartaBaralho.ALL, ...CartaBaralho.ALL];
const FORTY = CartaBaralho.ALL.filter(({ rank }) => !["8", "9", "10"].includes(rank));
const drawAll = (deck) => Array.from({ length: deck.size }, () => deck.draw());

test("the ranks and suits make the standard deck, and cannot be changed", () => {
  const codes = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
  expect(codes).toEqual(CartaBaralho.ALL.map(({ code }) => code));
  expect(() => RANKS.pop()).toThrow(TypeError);
  expect(() => SUITS.pop()).toThrow(TypeError);
});

test("a pile holds 104 cards if asked to, and 52 if not", () => {
  expect(new PilhaCarta(TWO_DECKS, 104).size).toBe(104);
  expect(() => new PilhaCarta(TWO_DECKS)).toThrow(FullStackError);
});

test("seededShuffle matches the deck's shuffle, and continues its sequence on each call", () => {
  const deck = new Baralho();
  deck.shuffle(15);
  const shuffle = seededShuffle(15);
  const first = shuffle(CartaBaralho.ALL);
  expect(drawAll(deck)).toEqual(first);
  expect(shuffle(CartaBaralho.ALL)).not.toEqual(first);
  expect(() => seededShuffle(-1)).toThrow(InvalidInputError);
});

describe.each([
  [40, FORTY],
  [104, TWO_DECKS],
  [3, FORTY.slice(0, 3)],
])("a deck of %i", (size, cards) => {
  test("is drawn from the top until it is empty, and refilled as it was made", () => {
    const deck = new Baralho(cards);
    expect(drawAll(deck)).toEqual(cards);
    expect(deck.isEmpty).toBe(true);
    expect(() => deck.draw()).toThrow(EmptyStackError);
    deck.refill();
    expect(drawAll(deck)).toEqual(cards);
  });

  test("deals a card at a time, and keeps the rest", () => {
    const deck = new Baralho(cards);
    expect(deck.dealHands(3, 1).map((hand) => hand.peek())).toEqual(cards.slice(0, 3));
    expect(deck.size).toBe(size - 3);
  });

  test("is split in two, and one side has room to win it all", () => {
    const deck = new Baralho(cards);
    deck.shuffle(1);
    const [a, b] = deck.deal();
    expect([a.size, b.size]).toEqual([Math.ceil(size / 2), Math.floor(size / 2)]);
    while (!b.isEmpty) a.push(b.pop());
    expect(a.toArray().map(String).sort()).toEqual(cards.map(String).sort());
  });

  test("and its hands keep every card in JSON", () => {
    const deck = new Baralho(cards);
    const [hand] = deck.dealHands(1, 2);
    const stored = JSON.parse(JSON.stringify({ deck, hand }));
    expect(drawAll(new Baralho(stored.deck.map(CartaBaralho.parse)))).toEqual(cards.slice(2));
    expect(stored.hand).toEqual([cards[1].code, cards[0].code]);
  });

  test("moves no card when it has too few to deal", () => {
    const deck = new Baralho(cards);
    expect(() => deck.dealHands(2, size)).toThrow(/^cardsEach cannot be/);
    expect(() => deck.dealHands(0, 1)).toThrow(/^players cannot be 0/);
    expect(deck.size).toBe(size);
  });
});

test.each([[["AS"]], [40], [null]])(
  "a deck of %j is rejected with an error that names the field",
  (cards) => {
    expect(() => new Baralho(cards)).toThrow(/^cards /);
  },
);

test("without a type checker, a card that does not exist still cannot be made", () => {
  expect(() => new CartaBaralho("AS")).toThrow(/^rank cannot be "AS"/);
  expect(() => new CartaBaralho("A", "X")).toThrow(/^suit cannot be "X"/);
});

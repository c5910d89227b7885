import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  Baralho,
  CartaBaralho,
  EmptyStackError,
  FullStackError,
  Game,
  GuerraError,
  HandPile,
  Jogador,
  Pilha,
  PilhaCarta,
  PrisonerPile,
} from "../src/index.js";
import { cards, catchInvalidInput, thrownBy } from "./support.js";

const codes = (pile) => [...pile].map((card) => card.code).join(" ");

describe("CartaBaralho", () => {
  test("there are 52, shared and frozen, in the standard order", () => {
    expect(new Set(CartaBaralho.ALL).size).toBe(52);
    expect(codes([0, 1, 12, 13, 26, 51].map((at) => CartaBaralho.ALL[at]))).toBe(
      "AC 2C KC AD AH KS",
    );
    expect(CartaBaralho.parse(" ac ")).toBe(CartaBaralho.ALL[0]);
    expect(() => Object.assign(CartaBaralho.ALL[0], { rank: "K" })).toThrow(TypeError);
  });

  test("compares by rank alone, under either ace order", () => {
    const [ace, king, two, otherTwo] = cards("AS KH 2C 2D");
    expect([ace.strength(), ace.strength("low"), king.strength(), two.strength()]).toEqual([
      14, 1, 13, 2,
    ]);
    expect(ace.compareTo(king)).toBeGreaterThan(0);
    expect(ace.compareTo(two, "low")).toBeLessThan(0);
    expect(two.compareTo(otherTwo)).toBe(0);
    expect([two.equals(otherTwo), two.equals(two)]).toEqual([false, true]);
  });

  test("prints with its suit symbol, and as its code in JSON", () => {
    const suits = cards("10C 10D 10H 10S");
    expect(suits.join(" ")).toBe("10♣ 10♦ 10♥ 10♠");
    expect(suits.map((card) => card.isRed)).toEqual([false, true, true, false]);
    expect(JSON.stringify(suits[0])).toBe('"10C"');
  });

  test.each(["", "1C", "AX", "11H", "S", "constructor", 7, null])("rejects %j", (code) => {
    expect(catchInvalidInput(() => CartaBaralho.parse(code))).toMatchObject({
      code: "invalid-card",
      problem: "not-a-card",
      field: "card",
    });
  });
});

describe("stacks", () => {
  test("a hand behaves like a plain array, and a rejected operation changes nothing", () => {
    const operation = fc.tuple(
      fc.constantFrom("push", "putUnder", "pop", "peek"),
      fc.constantFrom(...CartaBaralho.ALL),
    );
    const script = fc.array(operation, { maxLength: 300, size: "max" });
    fc.assert(
      fc.property(fc.shuffledSubarray([...CartaBaralho.ALL]), script, (model, operations) => {
        const pile = new HandPile(model);
        const expected = [...model];
        const effects = {
          push: (card) => void expected.unshift(card),
          putUnder: (card) => void expected.push(card),
          pop: () => expected.shift(),
          peek: () => expected[0],
        };
        for (const [name, card] of operations) {
          const adds = name === "push" || name === "putUnder";
          if (expected.length === (adds ? 52 : 0)) {
            expect(() => pile[name](card)).toThrow(adds ? FullStackError : EmptyStackError);
          } else expect(pile[name](card)).toBe(effects[name](card));
          expect([codes(pile), pile.size, pile.isEmpty, pile.isFull]).toEqual([
            codes(expected),
            expected.length,
            expected.length === 0,
            expected.length === 52,
          ]);
        }
      }),
      { numRuns: 40 },
    );
  });

  test("errors have a code and details", () => {
    const stack = new Pilha(1);
    for (const operation of ["pop", "peek"]) {
      expect(thrownBy(() => stack[operation]())).toMatchObject({
        name: "EmptyStackError",
        code: "empty-stack",
        details: { operation },
      });
    }
    stack.push(undefined);
    const full = thrownBy(() => stack.push(2));
    expect(full).toBeInstanceOf(GuerraError);
    expect(full).toMatchObject({
      name: "FullStackError",
      code: "full-stack",
      details: { capacity: 1 },
    });
    expect(stack.pop()).toBeUndefined();
  });

  test.each([0, -1, 2 ** 32, 1.5, "3", undefined])("a capacity of %j is rejected", (capacity) => {
    expect(catchInvalidInput(() => new Pilha(capacity))).toMatchObject({
      code: "invalid-option",
      field: "capacity",
    });
  });

  test("a stack returns only copies of its contents", () => {
    const pile = new PilhaCarta(cards("AS KH"));
    pile.toArray().pop();
    expect([codes(pile), Object.keys(pile)]).toEqual(["AS KH", []]);
  });

  test("no pile holds more than a deck", () => {
    expect(() => new PilhaCarta([...CartaBaralho.ALL, ...cards("AS")])).toThrow(FullStackError);
  });

  test("turning prisoners over reverses them, or moves none if they do not fit", () => {
    const prisoners = new PrisonerPile(cards("3C 2C"));
    expect(() => prisoners.turnOver(new PilhaCarta(CartaBaralho.ALL.slice(1)))).toThrow(
      FullStackError,
    );
    const hand = new PilhaCarta(CartaBaralho.ALL.slice(2));
    prisoners.turnOver(hand);
    expect([codes([hand.pop(), hand.pop()]), prisoners.size]).toEqual(["2C 3C", 0]);
  });
});

describe("Baralho", () => {
  test("deals in turn, and must be refilled before dealing again", () => {
    const baralho = new Baralho();
    const [a, b] = baralho.deal();
    expect([a.size, b.size, a.peek().code, b.peek().code, baralho.size]).toEqual([
      26,
      26,
      "QS",
      "KS",
      0,
    ]);
    expect(() => baralho.deal()).toThrow(EmptyStackError);
    baralho.refill();
    expect(baralho.size).toBe(52);
  });

  test("a deal number gives the hands that a game gets, from a deck that is reused", () => {
    const baralho = new Baralho();
    baralho.shuffle(15);
    const [a] = baralho.deal();
    expect(new Game({ seed: 15 }, baralho).inspect().A.hand.join(" ")).toBe(codes(a));
    expect(catchInvalidInput(() => baralho.shuffle(-1))).toMatchObject({
      code: "invalid-seed",
      field: "seed",
    });
  });
});

describe("Jogador", () => {
  test("lays, takes and turns over cards, and hands out only copies", () => {
    const ana = new Jogador(" Ana ", cards("KS"));
    expect([ana.name, ana.layCard().code, ana.cardsLeft, ana.total]).toEqual(["Ana", "KS", 0, 1]);
    expect(ana.recyclePrisoners()).toBe(false);
    expect(() => ana.layCard()).toThrow(EmptyStackError);
    ana.takeWinnings([...ana.releaseCombat(), ...cards("2D")]);
    ana.inspect().prisoners.pop();
    expect(codes(ana.inspect().prisoners)).toBe("2D KS");
    expect(ana.recyclePrisoners()).toBe(true);
    ana.takeWinnings(cards("3D"), "bottom");
    expect(codes(ana.inspect().hand)).toBe("KS 2D 3D");
  });

  test("starts with no cards, and takes none if they would pass 52", () => {
    const ana = new Jogador("Ana");
    ana.takeWinnings(CartaBaralho.ALL.slice(1));
    expect(() => ana.takeWinnings(cards("AC 2C"))).toThrow(FullStackError);
    expect(ana.total).toBe(51);
  });
});

test("a game rejects a deck that was made with other cards, and leaves it alone", () => {
  for (const cards of [CartaBaralho.ALL.slice(0, 8), Array(52).fill(CartaBaralho.ALL[0])]) {
    const baralho = new Baralho(cards);
    expect(() => new Game({}, baralho)).toThrow('Pass them as "hands"');
    expect(baralho.toArray()).toEqual(cards);
  }
});

test("a pile that is made with cards fills its array from slot 0", () => {
  const [first, second] = CartaBaralho.ALL;
  expect(new PrisonerPile([first, second], 3).inspectSlots()).toEqual({
    slots: [second, first, undefined],
    top: 1,
  });
});

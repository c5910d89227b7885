import fc from "fast-check";
import { expect } from "vitest";
import { RULE_CHOICES } from "../src/frontend/index.js";
import { CartaBaralho, explain, Game, InvalidInputError } from "../src/index.js";

fc.configureGlobal({ seed: 2026 });

export const anyRules = fc.record(
  {
    ace: fc.constantFrom(...RULE_CHOICES.ace),
    winnings: fc.constantFrom(...RULE_CHOICES.winnings),
    faceDown: fc.constantFrom(...RULE_CHOICES.faceDown),
    pickup: fc.constantFrom(...RULE_CHOICES.pickup),
    shortTie: fc.constantFrom(...RULE_CHOICES.shortTie),
    maxBattles: fc.option(fc.integer({ min: 1, max: 120 }), { freq: 2 }),
  },
  { noNullPrototype: true },
);

const CODES = CartaBaralho.ALL.map((card) => card.code);
const FEW_RANKS = CODES.filter((code) => /^[A23]/.test(code));

/** Deals from a few ranks tie often, which is where the rules are hardest. */
export const anyHands = fc
  .tuple(
    fc.oneof(
      fc.shuffledSubarray(FEW_RANKS, { minLength: 2 }),
      fc.shuffledSubarray(CODES, { minLength: 2 }),
    ),
    fc.nat(),
  )
  .map(([cards, cut]) => {
    const size = 1 + (cut % (cards.length - 1));
    return { A: cards.slice(0, size), B: cards.slice(size) };
  });

export const anySetup = fc.record(
  { rules: anyRules, seed: fc.integer({ min: 0, max: 2 ** 32 - 1 }), hands: anyHands },
  { requiredKeys: ["rules", "seed"], noNullPrototype: true },
);

export function finished(options) {
  const game = new Game(options);
  while (!game.isOver) game.step();
  return game;
}

export function hands(a, b) {
  return { A: a.split(" "), B: b.split(" ") };
}

export function cards(codes) {
  return codes.split(" ").map((code) => CartaBaralho.parse(code));
}

export function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

export function catchInvalidInput(work) {
  const error = thrownBy(work);
  expect(error).toBeInstanceOf(InvalidInputError);
  for (const language of ["en", "pt-BR"]) {
    const message = explain(error, { language });
    expect(message).toMatch(/^\P{Cc}{15,}\.$/u);
    if (error.details.problem !== "names-equal")
      expect(message).toContain(error.details.field ?? "");
  }
  return { code: error.code, ...error.details };
}

export function manualClock() {
  const timers = new Set();
  const clock = (callback, milliseconds) => {
    const timer = { callback, milliseconds };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const tick = () => {
    const [timer] = timers;
    timers.delete(timer);
    timer.callback();
    return timer.milliseconds;
  };
  return { clock, tick, timers };
}

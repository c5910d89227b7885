import { afterEach, expect, test, vi } from "vitest";
import { parseName } from "../src/frontend/index.js";
import { charactersOf } from "../src/game/characters.js";

afterEach(() => vi.unstubAllGlobals());

test.each(["a", "e\u0301", "🇧🇷", "👍🏽", "👨‍👩‍👧", "❤️", "\u1112\u1161\u11AB", "कि"])(
  "%s is one character, with a segmenter or without",
  (character) => {
    for (const intl of [Intl, {}]) {
      vi.stubGlobal("Intl", intl);
      expect(charactersOf(`x${character}${character}`)).toEqual(["x", character, character]);
      expect(parseName(character.repeat(24))).toBe(character.repeat(24));
      expect(() => parseName(character.repeat(25))).toThrow(/24/);
    }
  },
);

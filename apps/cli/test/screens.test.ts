import { describe, expect, test } from "vitest";
import { drawn, SCENES } from "./scenes.js";

// To accept a change of look, run vitest with --update, and read the diff of the frames.
describe.each([
  ["en", 80, 24],
  ["pt-BR", 80, 24],
  ["en", 120, 40],
])("in %s at %i×%i", (language, columns, rows) => {
  test("every screen is drawn as stored", async () => {
    const frames = Object.entries(SCENES).map(
      ([name, scene]) => `=== ${name}\n${drawn(scene, { language, columns, rows })}\n`,
    );
    await expect(frames.join("")).toMatchFileSnapshot(`frames/${language}-${columns}x${rows}.txt`);
  });
});

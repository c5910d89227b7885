import { AppModel, resolveRules } from "@guerra/core/frontend";
import { renderToString } from "ink";
import { createElement } from "react";
import { App } from "../src/tui/App.js";
import { press } from "../src/tui/keys.js";
import { FIRST_FOCUS } from "../src/tui/screens/focus.js";

const TWO_PEOPLE = { nameA: "Ana", nameB: "Bia", opponent: "person" };
const TWO_PEOPLE_AT_36 = { ...TWO_PEOPLE, seed: "36" };
const QUICK = { seed: "36", deck: 20, length: null };
const WHO_WON = ["ArrowUp", "ArrowUp", "ArrowRight"];

/** Each scene is the start form's values, and the keys to press from there. */
export const SCENES = {
  start: [{}, []],
  "start, with a wrong length": [TWO_PEOPLE, [...Array(4).fill("ArrowDown"), ..."12x"]],
  "start, with a game to continue": [{ seed: "36" }, ["Enter", ..."  c"]],
  "start, asked to reset the score": [QUICK, ["Enter", ..."ec", "ArrowUp", "Enter"]],
  "start, with a short deck and a limit": [{ deck: 32, length: "7" }, []],
  "start, before a length is typed": [
    {},
    ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft"],
  ],
  deal: [{ seed: "36" }, ["Enter"]],
  battle: [{ seed: "36" }, ["Enter", ..."     "]],
  "double war": [{ seed: "283" }, ["Enter", ..."  "]],
  "war won": [{ seed: "283" }, ["Enter", ..."   "]],
  "one card turned": [{ ...QUICK, ...TWO_PEOPLE }, ["Enter", ..."   2"]],
  "who won": [QUICK, [...WHO_WON, "Enter", " "]],
  "who won, after a wrong answer": [QUICK, [...WHO_WON, "Enter", ..." 0 1"]],
  "for children, after a wrong answer": [{ seed: "1" }, [..."k 2"]],
  "for children, after a right answer": [{ seed: "1" }, [..."k 1"]],
  "start, with a streak": [
    { seed: "1" },
    ["Enter", ..."ec", "ArrowUp", "ArrowUp", "1", "2", "Enter", ..."ec"],
  ],
  "a triple war in Classic": [
    { seed: "8486", rules: resolveRules("classic") },
    ["Enter", ..."    "],
  ],
  autoplay: [{ seed: "36" }, ["Enter", ..." a+"]],
  "looking back": [{ seed: "36" }, ["Enter", ..."   ", "ArrowLeft"]],
  inside: [{ seed: "283" }, ["Enter", ..."   x"]],
  "inside, as prisoners are turned over": [
    { seed: "36" },
    ["Enter", ..." ".repeat(26), "x", ...Array(3).fill("ArrowDown")],
  ],
  "inside, in the deal": [QUICK, ["Enter", "x", ...Array(9).fill("ArrowUp")]],
  help: [TWO_PEOPLE_AT_36, [...WHO_WON, "Enter", "?"]],
  "asked to stop": [TWO_PEOPLE_AT_36, ["Enter", ..." sy"]],
  "asked to skip to the end": [TWO_PEOPLE_AT_36, ["Enter", ..." e"]],
  end: [QUICK, ["Enter", "e"]],
  "end, by forfeit": [{ seed: "21", length: null }, ["Enter", "e"]],
  "end, lost at the limit": [{ seed: "12" }, ["Enter", "e"]],
  "before the last battle": [{ seed: "36", length: "3" }, ["Enter", ..."  "]],
  "end, after Who won": [{ seed: "36", length: "1" }, [...WHO_WON, "Enter", ..." 1"]],
  "end, with no winner": [{ seed: "36" }, ["Enter", ..."sy"]],
};

/** Plays a scene, and renders its last screen to a string. */
export function drawScene([form, keys], { language = "en", columns = 80, rows = 24 } = {}) {
  let seconds = 0;
  const app = new AppModel({ language, now: () => ++seconds * 1000, clock: () => () => {} });
  const launch = { app, file: undefined, deal: undefined, flags: {} };
  app.editForm(form);
  const focus = keys.reduce((before, key) => press(launch, before, key), FIRST_FOCUS);
  const size = { columns, rows };
  return renderToString(createElement(App, { launch, focus, size }), { columns });
}

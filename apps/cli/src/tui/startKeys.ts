import type { StartField } from "@guerra/core/frontend";
import { QUICK_KEY, type StartScreen } from "@guerra/core/frontend";
import type { Launch } from "../platform/launch.js";
import { FIRST_FOCUS, type Focus } from "./screens/focus.js";
import { fieldInUse, type Row, rowsOf } from "./screens/startRows.js";

/** More than any valid value, so that a pasted page does not swamp the field. */
const MOST_TYPED = 600;

const MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Tab: 1 };
const CHOOSES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** What a key does on the start screen. Returns where the focus is afterwards. */
export function pressAtStart(launch: Launch, focusBefore: Focus, key: string): Focus {
  const { app } = launch;
  const focus = /^\d$/.test(key) ? openField(launch, focusBefore) : focusBefore;
  const edit = editOf(key);
  if (edit && fieldOf(launch, focus)) return typeInField(launch, focus, edit);

  const { screen, rows } = menuOf(launch, focus);
  const choices = rows[focus.row]?.choices ?? [];
  const [move, step] = [MOVES[key], CHOOSES[key]];
  if (move) {
    const count = rows.length + screen.games.length;
    return { ...FIRST_FOCUS, row: (focus.row + move + count) % count };
  }
  if (step) {
    const selected = choices.findIndex(({ isSelected }) => isSelected);
    return choose(launch, focus, (selected + step + choices.length) % choices.length);
  }
  if (key === "Escape" || key === "Backspace") return { ...focus, hasLeftField: key === "Escape" };

  const game = screen.games[focus.row - rows.length];
  if (key === "Enter" && game) app.resume(game.id, key);
  else app.press(key);
  const wrong = rows.findIndex((row) =>
    row.choices.some(({ field }) => field && screen.errors[field]),
  );
  const isRefused = wrong >= 0 && (key === "Enter" ? !game : key.toLowerCase() === QUICK_KEY);
  return isRefused ? { ...FIRST_FOCUS, row: wrong } : focus;
}

/** The field that is being typed into, if the start screen is up and has one. */
export function fieldOf(launch: Launch, focus: Focus): StartField | undefined {
  if (launch.app.getSnapshot().screen.name !== "start") return undefined;
  return fieldInUse(menuOf(launch, focus).rows, focus);
}

/** Changes the text of the field in use, if there is one. */
export function typeInField(launch: Launch, focus: Focus, edit: (text: string) => string): Focus {
  const field = fieldOf(launch, focus);
  if (!field) return focus;
  const { screen, rows } = menuOf(launch, focus);
  launch.app.editForm({ [field]: edit(screen.form[field] ?? "").slice(0, MOST_TYPED) });
  // What was typed is now what the arrows come back to, and its field stays open even if empty.
  const index = rows[focus.row]?.choices.findIndex(({ isSelected }) => isSelected) ?? 0;
  return { ...focus, choosing: { index, from: menuOf(launch, focus).screen.form } };
}

function menuOf({ app, deal }: Launch, focus: Focus): { screen: StartScreen; rows: Row[] } {
  const snapshot = app.getSnapshot();
  const { screen } = snapshot;
  if (screen.name !== "start") throw new Error("The start screen is not up.");
  return { screen, rows: rowsOf(screen.form, focus, { ...snapshot, fileHands: deal?.hands }) };
}

function editOf(key: string): ((text: string) => string) | undefined {
  if (key === "Ctrl+u") return () => "";
  if (key === "Backspace")
    return (text) => text.slice(0, [...new Intl.Segmenter().segment(text)].at(-1)?.index);
  return [...key].length === 1 ? (text) => text + key : undefined;
}

/** A digit on a row that takes any number goes straight to its field. */
function openField(launch: Launch, focus: Focus): Focus {
  const choices = menuOf(launch, focus).rows[focus.row]?.choices ?? [];
  const index = choices.findIndex(({ field }) => field);
  return choose(launch, focus, index);
}

function choose(launch: Launch, focus: Focus, index: number): Focus {
  const { app } = launch;
  const { screen, rows } = menuOf(launch, focus);
  const choice = rows[focus.row]?.choices[index];
  if (!choice || choice.isSelected) return { ...focus, hasLeftField: false };
  const from = focus.choosing?.from ?? screen.form;
  app.editForm(from);
  app.editForm(choice.value);
  if (choice.whoWon !== undefined) app.setSwitch("whoWon", choice.whoWon);
  return { ...focus, choosing: { index, from }, hasLeftField: false };
}

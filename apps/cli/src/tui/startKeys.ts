import type { StartScreen } from "@guerra/core/frontend";
import { textsFor } from "../i18n/texts.js";
import type { Launch } from "../platform/launch.js";
import type { Focus } from "./screens/focus.js";
import { type Choice, fieldInUse, type Row, rowsOf } from "./screens/startRows.js";

/** More than any valid value, so that a pasted page does not swamp the field. */
const MOST_TYPED = 600;

const MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Tab: 1 };
const CHOOSES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** What a key does on the start screen. Returns where the focus is afterwards. */
export function pressAtStart(launch: Launch, focusBefore: Focus, key: string): Focus {
  const { app } = launch;
  const focus = /^\d$/.test(key) ? openField(launch, focusBefore) : focusBefore;
  const edit = editOf(key);
  const { screen, rows } = menuOf(launch, focus);
  if (edit && typeInField(launch, focus, edit)) {
    // A deal number that has been rubbed out leaves its field open.
    return screen.form.seed === "" || focus.typesSeed ? focus : { ...focus, typesSeed: true };
  }

  const choices = rows[focus.row]?.choices ?? [];
  const [move, choose] = [MOVES[key], CHOOSES[key]];
  if (move) {
    const count = rows.length + screen.games.length;
    return { ...focus, row: (focus.row + move + count) % count, hasLeftField: false };
  }
  if (choose) {
    const selected = choices.findIndex(({ isSelected }) => isSelected);
    return select(launch, focus, choices.at((selected + choose) % choices.length));
  }
  if (key === "Escape" || key === "Backspace") return { ...focus, hasLeftField: key === "Escape" };

  const game = screen.games[focus.row - rows.length];
  if (key === "Enter" && game) app.resume(game.id, key);
  else app.press(key);
  const wrong = rows.findIndex((row) =>
    row.choices.some(({ field }) => field && screen.errors[field]),
  );
  return key === "Enter" && !game && wrong >= 0
    ? { ...focus, row: wrong, hasLeftField: false }
    : focus;
}

/** Changes the text of the field in use, and returns whether there is one. */
export function typeInField(launch: Launch, focus: Focus, edit: (text: string) => string): boolean {
  if (launch.app.getSnapshot().screen.name !== "start") return false;
  const { screen, rows } = menuOf(launch, focus);
  const field = fieldInUse(rows, focus);
  if (field) launch.app.editForm({ [field]: edit(screen.form[field] ?? "").slice(0, MOST_TYPED) });
  return field !== undefined;
}

function menuOf({ app, deal }: Launch, focus: Focus): { screen: StartScreen; rows: Row[] } {
  const { screen, language } = app.getSnapshot();
  if (screen.name !== "start") throw new Error("The start screen is not up.");
  return { screen, rows: rowsOf(screen.form, focus, deal?.hands, textsFor(language)) };
}

function editOf(key: string): ((text: string) => string) | undefined {
  if (key === "Ctrl+u") return () => "";
  if (key === "Backspace")
    return (text) => text.slice(0, [...new Intl.Segmenter().segment(text)].at(-1)?.index);
  return [...key].length === 1 ? (text) => text + key : undefined;
}

/** A digit on a row that takes any number goes straight to its field. */
function openField(launch: Launch, focus: Focus): Focus {
  const choice = menuOf(launch, focus).rows[focus.row]?.choices.find(({ field }) => field);
  return select(launch, focus, choice?.isSelected ? undefined : choice);
}

function select({ app }: Launch, focus: Focus, choice: Choice | undefined): Focus {
  if (choice) app.editForm(choice.value);
  return { ...focus, hasLeftField: false, typesSeed: choice?.typesSeed ?? focus.typesSeed };
}

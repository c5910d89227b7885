import {
  ACTION_KEYS,
  CHILDREN_KEY,
  QUICK_KEY,
  type StartField,
  type StartScreen,
} from "@guerra/core/frontend";
import { textsFor } from "../i18n/texts.js";
import type { Launch } from "../platform/launch.js";
import { FIRST_FOCUS, type Focus, SWITCHES_ANSWER } from "./screens/focus.js";
import { DELETE_KEY, isDeletable, listSavedRows } from "./screens/savedRows.js";
import { buildRows, fieldInUse, isSecondNameNext, type Row } from "./screens/startRows.js";

/** Longer than any valid value. It stops a huge paste from flooding the field. */
const MAX_FIELD_LENGTH = 600;

const MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, Tab: 1 };
const CHOOSES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Handles a key on the start screen, and returns the new focus. */
export function pressAtStart(launch: Launch, focusBefore: Focus, key: string): Focus {
  const { app } = launch;
  if (focusBefore.asking) return pressInQuestion(launch, focusBefore, key);
  const focus = /^\d$/.test(key) ? selectField(launch, focusBefore) : focusBefore;
  const edit = editForKey(key);
  if (edit && findActiveField(launch, focus)) return typeInField(launch, focus, edit);

  if (key === " ") return pressAtStart(launch, focus, "Enter");

  const { screen, rows } = readStartScreen(launch, focus);
  const choices = rows[focus.row]?.choices ?? [];
  const savedRows = listSavedRows(screen, focus);
  const goesOn = key === "Enter" && isSecondNameNext(screen.form, fieldInUse(rows, focus));
  const [move, step] = [goesOn ? 1 : MOVES[key], CHOOSES[key]];
  if (move) {
    const count = rows.length + savedRows.length;
    return { ...FIRST_FOCUS, listsAll: focus.listsAll, row: (focus.row + move + count) % count };
  }
  if (step) {
    const selected = choices.findIndex(({ isSelected }) => isSelected);
    return choose(launch, focus, (selected + step + choices.length) % choices.length);
  }
  if (key === "Escape" && focus.listsAll) return FIRST_FOCUS;
  if (key === "Escape" || key === "Backspace") return { ...focus, hasLeftField: key === "Escape" };

  const saved = savedRows[focus.row - rows.length];
  const deletes =
    key === "Delete" || key.toLowerCase() === DELETE_KEY || (key === "Enter" && saved === "record");
  if (deletes && isDeletable(saved)) return { ...focus, asking: saved };
  if (key === "Enter" && saved === "more") {
    // Debounce, so that a repeated Enter does not resume a game the player has not seen yet.
    app.pause(key);
    return { ...FIRST_FOCUS, listsAll: true, row: 1 };
  }
  if (key === "Enter" && typeof saved === "object") app.resume(saved.id, key);
  else app.press(key);
  const wrong = rows.findIndex((row) =>
    row.choices.some(({ field }) => field && screen.errors[field]),
  );
  const isRejected =
    wrong >= 0 &&
    (key === "Enter" ? !saved : [QUICK_KEY, CHILDREN_KEY].includes(key.toLowerCase()));
  return isRejected ? { ...FIRST_FOCUS, row: wrong } : focus;
}

function pressInQuestion(launch: Launch, focus: Focus, key: string): Focus {
  const { app } = launch;
  const { asking, isOnYes } = focus;
  if (SWITCHES_ANSWER.test(key)) return { ...focus, isOnYes: !isOnYes };
  const yesKeys = [...ACTION_KEYS.yes, textsFor(app.getSnapshot().language).key("yes")];
  const closed = { ...focus, asking: null, isOnYes: false };
  if (!asking || !(yesKeys.includes(key.toLowerCase()) || (key === "Enter" && isOnYes)))
    return key.toLowerCase() === "n" || ACTION_KEYS.no.includes(key) ? closed : focus;

  if (asking === "record") app.resetRecord();
  else app.deleteGame(asking.id);
  // The row is gone, so debounce the key, or a repeat would act on another row.
  app.pause(key);
  const left = readStartScreen(launch, focus).screen.games.length;
  return focus.listsAll && left > 0
    ? { ...closed, row: Math.min(focus.row, left - 1) }
    : FIRST_FOCUS;
}

/** The text field being edited, or undefined if there is none or a game is on screen. */
export function findActiveField(launch: Launch, focus: Focus): StartField | undefined {
  if (launch.app.getSnapshot().screen.name !== "start") return undefined;
  return fieldInUse(readStartScreen(launch, focus).rows, focus);
}

export function typeInField(launch: Launch, focus: Focus, edit: (text: string) => string): Focus {
  const field = findActiveField(launch, focus);
  if (!field) return focus;
  const { screen, rows } = readStartScreen(launch, focus);
  launch.app.editForm({ [field]: edit(screen.form[field] ?? "").slice(0, MAX_FIELD_LENGTH) });
  // Make the typed text the value that the arrows return to. The field stays selected if empty.
  const index = rows[focus.row]?.choices.findIndex(({ isSelected }) => isSelected) ?? 0;
  return { ...focus, choosing: { index, from: readStartScreen(launch, focus).screen.form } };
}

function readStartScreen(
  { app, deal }: Launch,
  focus: Focus,
): { screen: StartScreen; rows: Row[] } {
  const snapshot = app.getSnapshot();
  const { screen } = snapshot;
  if (screen.name !== "start") throw new Error("The start screen is not showing.");
  return { screen, rows: buildRows(screen.form, focus, { ...snapshot, fileHands: deal?.hands }) };
}

function editForKey(key: string): ((text: string) => string) | undefined {
  if (key === "Ctrl+u") return () => "";
  if (key === "Backspace")
    return (text) => text.slice(0, [...new Intl.Segmenter().segment(text)].at(-1)?.index);
  return [...key].length === 1 ? (text) => text + key : undefined;
}

/** Selects the row's text field, so that typing a digit starts entering a number. */
function selectField(launch: Launch, focus: Focus): Focus {
  const choices = readStartScreen(launch, focus).rows[focus.row]?.choices ?? [];
  const index = choices.findIndex(({ field }) => field);
  return choose(launch, focus, index);
}

function choose(launch: Launch, focus: Focus, index: number): Focus {
  const { app } = launch;
  const { screen, rows } = readStartScreen(launch, focus);
  const choice = rows[focus.row]?.choices[index];
  if (!choice || choice.isSelected) return { ...focus, hasLeftField: false };
  const from = focus.choosing?.from ?? screen.form;
  app.editForm(from);
  app.editForm(choice.value);
  if (choice.whoWon !== undefined) app.setSwitch("whoWon", choice.whoWon);
  return { ...focus, choosing: { index, from }, hasLeftField: false };
}

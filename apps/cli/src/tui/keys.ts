import type { AppModel } from "@guerra/core/frontend";
import type { Launch } from "../platform/launch.js";
import { FIRST_FOCUS, type Focus, SWITCHES_ANSWER } from "./screens/focus.js";
import { pressAtStart, typeInField } from "./startKeys.js";

const MOVES_FOCUS = /^(Arrow\w+|Tab)$/;

/** Handles a key, by moving the focus or passing it to the model. Returns the new focus. */
export function press(launch: Launch, focus: Focus, key: string): Focus {
  const { app } = launch;
  const { screen } = app.getSnapshot();
  if (screen.name === "invitation") {
    if (key === "Escape") app.showStart();
    else app.press(key);
    return FIRST_FOCUS;
  }
  const hasChoices = screen.name === "start" || screen.table.open.yes;
  if (hasChoices && MOVES_FOCUS.test(key)) app.trustNextPress();
  if (screen.name === "start") {
    const moved = pressAtStart(launch, focus, key);
    return app.getSnapshot().screen.name === "start" ? moved : FIRST_FOCUS;
  }
  if (hasChoices) return pressInQuestion(app, focus, key);
  app.press(key);
  return FIRST_FOCUS;
}

/** Pasted text never runs commands. Its first line goes into the active field, if there is one. */
export function paste(launch: Launch, focus: Focus, text: string): Focus {
  const [line = ""] = text.trimStart().split(/[\r\n]/);
  return typeInField(launch, focus, (typed) => typed + line.replace(/\p{Cc}/gu, " "));
}

function pressInQuestion(app: AppModel, focus: Focus, key: string): Focus {
  if (SWITCHES_ANSWER.test(key)) return { ...focus, isOnYes: !focus.isOnYes };
  const action = key === "Enter" && focus.isOnYes ? "yes" : app.actionFor(key);
  if (action) app.perform(action, key);
  return action === "yes" || action === "no" ? FIRST_FOCUS : focus;
}

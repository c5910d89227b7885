import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { toPress, useApp, useAppState } from "../../platform/app";
import { ToolButton } from "../../ui/Button";

/** Shows or hides the Study tools. It ignores a tap that was meant for the previous screen. */
export function StudyButton(): ReactElement {
  const app = useApp();
  const { study } = useAppState("switches");
  return (
    <ToolButton
      icon="study"
      aria-pressed={study}
      onClick={(event) => app.notePress(toPress(event)) && app.setSwitch("study", !study)}
    >
      {useTexts().game.study}
    </ToolButton>
  );
}

import { type MouseEvent, type ReactElement, useLayoutEffect, useRef } from "react";
import { useTexts } from "../i18n/texts";
import { pressOf, useApp, useAppState } from "../platform/app";
import { Button, ToolButton } from "../ui/Button";
import styles from "./PlayBar.module.css";
import { Tool } from "./parts/Tool";
import type { Perform, TableProps } from "./parts/table";

export function PlayBar({ snapshot, perform }: TableProps): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const { study } = useAppState("switches");
  const { open, autoplaying, speed, setup } = snapshot;
  const play = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The button that dealt this game is gone, and has taken the focus with it.
    if (setup && document.activeElement === document.body)
      play.current?.focus({ focusVisible: false });
  }, [setup]);

  // The second tap of a double tap on Deal lands somewhere on this bar. Only Play may take it.
  const isMeant = (event: MouseEvent) => app.notePress(pressOf(event));
  const performIfMeant: Perform = (action, by) =>
    (typeof by === "string" || isMeant(by)) && perform(action, by);

  return (
    <div className={styles.bar} data-part="play-bar">
      <Tool action="autoplay" isOpen={open.autoplay} isOn={autoplaying} perform={performIfMeant} />
      {autoplaying && (
        <div className={styles.speed}>
          <Tool action="slower" isOpen={open.slower} isBare perform={perform} />
          <output aria-label={texts.table.speed(speed)}>{speed}</output>
          <Tool action="faster" isOpen={open.faster} isBare perform={perform} />
        </div>
      )}
      <Button
        ref={play}
        isPrimary
        className={styles.play}
        data-action="play"
        aria-disabled={!open.play}
        aria-keyshortcuts="Space Enter"
        onClick={(event) => perform("play", event)}
      >
        {texts.actions.play}
      </Button>
      <ToolButton
        icon="study"
        aria-pressed={study}
        onClick={(event) => isMeant(event) && app.setSwitch("study", !study)}
      >
        {texts.game.study}
      </ToolButton>
    </div>
  );
}

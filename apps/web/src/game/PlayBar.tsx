import type { TableSnapshot } from "@guerra/core/frontend";
import { memo, type NamedExoticComponent, useLayoutEffect, useRef } from "react";
import { useTexts } from "../i18n/texts";
import { toPress, useApp } from "../platform/app";
import { Button, ToolButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import styles from "./PlayBar.module.css";
import { StudyButton } from "./parts/StudyButton";
import { Tool } from "./parts/Tool";
import type { Perform } from "./parts/table";

interface PlayBarProps extends Pick<TableSnapshot, "setup" | "autoplaying" | "speed"> {
  /** A game between two devices has no autoplay and no Study. */
  isRemote: boolean;
  canPlay: boolean;
  canAutoplay: boolean;
  /** In the workbench, the main button performs one stack operation instead of a whole step. */
  isInWorkbench: boolean;
  canGoBack: boolean;
  canSlowDown: boolean;
  canSpeedUp: boolean;
  perform: Perform;
}

export const PlayBar: NamedExoticComponent<PlayBarProps> = memo(function PlayBar({
  setup,
  autoplaying,
  speed,
  isRemote,
  canPlay,
  canAutoplay,
  isInWorkbench,
  canGoBack,
  canSlowDown,
  canSpeedUp,
  perform,
}: PlayBarProps) {
  const app = useApp();
  const texts = useTexts();
  const play = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // Focus is lost when the Deal button or the workbench's Close button is removed. Give it to
    // Play.
    if (setup && !isInWorkbench && document.activeElement === document.body)
      play.current?.focus({ focusVisible: false });
  }, [setup, isInWorkbench]);

  // The second tap of a double tap on Deal lands on this bar. Auto must ignore it.
  const performUnlessRepeated: Perform = (action, by) =>
    app.notePress(toPress(by)) && perform(action, by);

  const main = isInWorkbench ? "nextMove" : "play";
  return (
    <div className={styles.bar} data-part="play-bar" data-screen-only>
      {isRemote ? (
        <span />
      ) : (
        <Tool
          action="autoplay"
          isEnabled={canAutoplay}
          isOn={autoplaying}
          perform={performUnlessRepeated}
        />
      )}
      {autoplaying && (
        <div className={styles.speed}>
          <Tool action="slower" isEnabled={canSlowDown} isIconOnly perform={perform} />
          <output aria-label={texts.table.speed(speed)}>{speed}</output>
          <Tool action="faster" isEnabled={canSpeedUp} isIconOnly perform={perform} />
        </div>
      )}
      {isInWorkbench && !autoplaying && (
        <Tool action="previousMove" isEnabled={canGoBack} perform={perform} />
      )}
      <Button
        key={main}
        ref={play}
        isPrimary
        className={styles.main}
        data-action={main}
        aria-disabled={!canPlay}
        aria-keyshortcuts={isInWorkbench ? "ArrowDown" : "Space Enter"}
        onClick={(event) => perform(main, event)}
      >
        {!isInWorkbench && !autoplaying && <Icon name="play" />}
        {texts.actions[main]}
        {isInWorkbench && <span aria-hidden="true">↓</span>}
      </Button>
      {isInWorkbench && !autoplaying && (
        <Tool action="play" isEnabled={canPlay} perform={perform} />
      )}
      {isInWorkbench ? (
        <ToolButton key="close" icon="close" onClick={(event) => perform("inside", event)}>
          {texts.close}
        </ToolButton>
      ) : isRemote ? (
        <span />
      ) : (
        <StudyButton />
      )}
    </div>
  );
});

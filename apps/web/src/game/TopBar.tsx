import type { TableSnapshot } from "@guerra/core/frontend";
import { type MouseEvent, memo, type NamedExoticComponent } from "react";
import { useTexts } from "../i18n/texts";
import { useApp, useAppState } from "../platform/app";
import { ToolButton } from "../ui/Button";
import { Score } from "./parts/Score";
import styles from "./TopBar.module.css";

interface TopBarProps extends Pick<TableSnapshot, "setup"> {
  score: string;
  isOver: boolean;
  onOpen: (name: "menu", event: MouseEvent) => void;
}

export const TopBar: NamedExoticComponent<TopBarProps> = memo(function TopBar({
  setup,
  score,
  isOver,
  onOpen,
}: TopBarProps) {
  const app = useApp();
  const texts = useTexts();
  const { sound } = useAppState("switches");
  return (
    <header className={styles.bar} data-ended={isOver || undefined}>
      <div className={styles.brand} data-part="brand">
        <h1>Guerra</h1>
        <p>
          <span className={styles.details}>
            {texts.form.rules}: {texts.rulesName(setup.rules)} · {texts.table.deal(setup)} ·{" "}
          </span>
          <strong>
            <Score text={score} />
          </strong>
        </p>
      </div>
      <ToolButton
        icon={sound ? "sound" : "muted"}
        aria-label={texts.game.sound}
        aria-pressed={sound}
        title={texts.game.sound}
        onClick={() => app.setSwitch("sound", !sound)}
      />
      <ToolButton
        icon="menu"
        aria-label={texts.game.menu}
        aria-haspopup="dialog"
        onClick={(event) => onOpen("menu", event)}
      />
    </header>
  );
});

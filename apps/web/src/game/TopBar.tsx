import type { ControlsSnapshot } from "@guerra/core";
import { type MouseEvent, memo, type NamedExoticComponent } from "react";
import { useTexts } from "../i18n/texts";
import { ToolButton } from "../ui/Button";
import styles from "./TopBar.module.css";

interface TopBarProps extends Pick<ControlsSnapshot, "setup" | "score"> {
  onOpen: (name: "menu", event: MouseEvent) => void;
}

export const TopBar: NamedExoticComponent<TopBarProps> = memo(function TopBar({
  setup,
  score,
  onOpen,
}: TopBarProps) {
  const texts = useTexts();
  return (
    <header className={styles.bar}>
      <div className={styles.brand} data-part="brand">
        <h1>Guerra</h1>
        <p>
          <span className={styles.details}>
            {texts.form.rules}: {texts.rulesName(setup.rules)} · {texts.table.deal(setup)} ·{" "}
          </span>
          <strong>{texts.table.score(score)}</strong>
        </p>
      </div>
      <ToolButton
        icon="menu"
        aria-label={texts.game.menu}
        aria-haspopup="dialog"
        onClick={(event) => onOpen("menu", event)}
      />
    </header>
  );
});

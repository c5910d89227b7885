import type { ControlsSnapshot } from "@guerra/core";
import type { MouseEvent, ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { ToolButton } from "../ui/Button";
import styles from "./TopBar.module.css";

export function TopBar({
  told: { setup, score },
  onMenu,
}: {
  told: ControlsSnapshot;
  onMenu: (event: MouseEvent) => void;
}): ReactElement {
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
        onClick={onMenu}
      />
    </header>
  );
}

import type { TableSnapshot } from "@guerra/core/frontend";
import { type MouseEvent, memo, type NamedExoticComponent } from "react";
import { useTexts } from "../i18n/texts";
import { ToolButton } from "../ui/Button";
import { Tool } from "./parts/Tool";
import type { Perform } from "./parts/table";
import styles from "./TopBar.module.css";

interface TopBarProps extends Pick<TableSnapshot, "setup" | "score"> {
  isOver: boolean;
  perform: Perform;
  onOpen: (name: "menu", event: MouseEvent) => void;
}

export const TopBar: NamedExoticComponent<TopBarProps> = memo(function TopBar({
  setup,
  score,
  isOver,
  perform,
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
      {/* Up here, no tap that was meant for Play or Auto can land on it. */}
      {isOver && <Tool action="quit" isOpen perform={perform} />}
      <ToolButton
        icon="menu"
        aria-label={texts.game.menu}
        aria-haspopup="dialog"
        onClick={(event) => onOpen("menu", event)}
      />
    </header>
  );
});

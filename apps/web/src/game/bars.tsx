import type { Action } from "@guerra/core";
import { actionsIn } from "@guerra/core/frontend";
import { type ReactElement, useEffect, useRef } from "react";
import { useTexts } from "../i18n/texts";
import { useApp, useAppState } from "../platform/app";
import { Icon } from "../ui/Icon";
import { LanguageButton } from "../ui/LanguageButton";
import { playSound } from "./motion/sounds";
import { Tool } from "./Tool";
import type { TableProps } from "./table";

/** Help opens a dialog, and sits by the way out. The other panels are switched on and off. */
const SWITCHES = actionsIn("panel").filter((action) => action !== "help");

export function TopBar({
  snapshot,
  perform,
  onShare,
}: TableProps & { onShare: () => void }): ReactElement {
  const texts = useTexts();
  const app = useApp();
  const hasSound = useAppState("hasSound");
  const { setup, score, open } = snapshot;
  const showing: { [Name in Action]?: boolean } = snapshot.showing;
  function switchSound(): void {
    app.setSound(!hasSound);
    if (!hasSound) playSound("land", 0);
  }
  return (
    <header className="top-bar">
      <div className="brand">
        <h1>Guerra</h1>
        <p>
          <span className="rules-name">
            {texts.form.rules}: {texts.rulesName(setup.rules)} ·{" "}
          </span>
          {texts.table.deal(setup)} · <strong>{texts.table.score(score)}</strong>
        </p>
      </div>
      <div className="tools">
        {SWITCHES.map((action) => (
          <Tool
            key={action}
            action={action}
            isOpen={open[action]}
            isOn={showing[action]}
            perform={perform}
          />
        ))}
        <button type="button" className="tool" onClick={onShare}>
          <Icon name="share" />
          <span>{texts.game.share}</span>
        </button>
        <button type="button" className="tool" aria-pressed={hasSound} onClick={switchSound}>
          <Icon name={hasSound ? "sound" : "silent"} />
          <span>{texts.game.sound}</span>
        </button>
        <LanguageButton className="tool" />
        <Tool action="help" isOpen={open.help} perform={perform} />
        <Tool action="quit" isOpen={open.quit} perform={perform} />
      </div>
    </header>
  );
}

export function PlayBar({ snapshot, perform }: TableProps): ReactElement {
  const texts = useTexts();
  const { open, autoplaying, speed, summary } = snapshot;
  const bar = useRef<HTMLDivElement>(null);
  const isOver = summary !== null;
  useEffect(() => {
    // The button that dealt this game is gone, and has taken the focus with it.
    if (isOver || document.activeElement !== document.body) return;
    bar.current?.querySelector<HTMLElement>("[data-action=play]")?.focus();
  }, [isOver]);

  return (
    <div ref={bar} className="play-bar">
      {actionsIn("skip").map((action) => (
        <Tool key={action} action={action} isOpen={open[action]} perform={perform} />
      ))}
      <Tool action="play" isOpen={open.play} perform={perform} />
      <Tool action="autoplay" isOpen={open.autoplay} isOn={autoplaying} perform={perform} />
      <div className="speed">
        <Tool action="slower" isOpen={open.slower} perform={perform} />
        <output aria-label={texts.table.speed(speed)}>{speed}</output>
        <Tool action="faster" isOpen={open.faster} perform={perform} />
      </div>
    </div>
  );
}

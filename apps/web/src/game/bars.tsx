import { type ReactElement, useEffect, useRef } from "react";
import { Icon } from "../shared/Icon";
import { useWords } from "../shared/InLanguage";
import { LanguageButton } from "../shared/LanguageButton";
import { useCell } from "../state/cell";
import { settings } from "../state/settings";
import { playSound } from "./motion/sounds";
import { Tool } from "./Tool";
import type { TableProps } from "./table";

export function TopBar({
  snapshot,
  perform,
  onShare,
}: TableProps & { onShare: () => void }): ReactElement {
  const { labels, words } = useWords();
  const { hasSound } = useCell(settings);
  const { setup, score, open, showing } = snapshot;
  function switchSound(): void {
    settings.update({ hasSound: !hasSound });
    playSound("land", 0);
  }
  return (
    <header className="top-bar">
      <div className="brand">
        <h1>Guerra</h1>
        <p>
          <span className="rules-name">
            {labels.form.rules}: {labels.rulesName(setup.rules)} ·{" "}
          </span>
          {labels.table.deal(setup)} · <strong>{labels.table.score(score)}</strong>
        </p>
      </div>
      <div className="tools">
        <Tool action="inside" isOpen={open.inside} isOn={showing.inside} perform={perform} />
        <Tool action="odds" isOpen={open.odds} isOn={showing.odds} perform={perform} />
        <button type="button" className="tool" onClick={onShare}>
          <Icon name="share" />
          <span>{words.game.share}</span>
        </button>
        <button type="button" className="tool" aria-pressed={hasSound} onClick={switchSound}>
          <Icon name={hasSound ? "sound" : "silent"} />
          <span>{words.game.sound}</span>
        </button>
        <LanguageButton className="tool" />
        <Tool action="help" isOpen={open.help} perform={perform} />
        <Tool action="quit" isOpen={open.quit} perform={perform} />
      </div>
    </header>
  );
}

export function PlayBar({ snapshot, perform }: TableProps): ReactElement {
  const { labels } = useWords();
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
      <Tool action="stop" isOpen={open.stop} perform={perform} />
      <Tool action="nextTie" isOpen={open.nextTie} perform={perform} />
      <Tool action="end" isOpen={open.end} perform={perform} />
      <Tool action="play" isOpen={open.play} perform={perform} />
      <Tool action="autoplay" isOpen={open.autoplay} isOn={autoplaying} perform={perform} />
      <div className="speed">
        <Tool action="slower" isOpen={open.slower} perform={perform} />
        <output aria-label={labels.table.speed(speed)}>{speed}</output>
        <Tool action="faster" isOpen={open.faster} perform={perform} />
      </div>
    </div>
  );
}

import { describeKeptGame, type KeptGame } from "@guerra/core/frontend";
import { type ReactElement, useEffect } from "react";
import { useTexts } from "../i18n/texts";
import { pressOf, useApp } from "../platform/app";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import shared from "../ui/shared.module.css";
import styles from "./KeptGames.module.css";

/** The unfinished games: the latest first, and the others, smaller, behind it. */
export function KeptGames({ games }: { games: readonly KeptGame[] }): ReactElement | null {
  const app = useApp();
  const texts = useTexts();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Another tab has played, or did while this page was waiting in the back-forward cache.
    for (const type of ["storage", "pageshow"])
      addEventListener(type, () => app.showStart(), { signal });
    return () => listening.abort();
  }, [app]);

  if (games.length === 0) return null;
  return (
    <ul className={styles.games} translate="no" aria-label={texts.start.keptGames}>
      {games.map((game, index) => {
        const { names, totals, title } = describeKeptGame(game, texts.language);
        return (
          <li key={game.id}>
            <Button
              className={styles.game}
              onClick={(event) => app.resume(game.id, pressOf(event))}
            >
              <Icon name="play" />
              <span>
                <strong className={index > 0 ? shared.unseen : undefined}>
                  {texts.form.resume}
                </strong>{" "}
                <small>
                  {texts.rulesName(game.saved.replay.setup.rules)}
                  {game.isFromLink && ` (${texts.start.fromLink})`} · <bdi>{names.A}</bdi> {totals}{" "}
                  <bdi>{names.B}</bdi> · {title}
                </small>
              </span>
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

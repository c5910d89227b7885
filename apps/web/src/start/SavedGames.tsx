import { describeKeptGame, type KeptGame } from "@guerra/core/frontend";
import { type ReactElement, useEffect, useState } from "react";
import { useTexts } from "../i18n/texts";
import { toPress, useApp } from "../platform/app";
import { Button, ToolButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import shared from "../ui/shared.module.css";
import styles from "./SavedGames.module.css";
import { useConfirmation } from "./useConfirmation";

/** There is no limit to unfinished games, so the list is drawn this many at a time. */
const PAGE = 50;

/** The unfinished games: the latest, and the others behind "More games". */
export function SavedGames({ games }: { games: readonly KeptGame[] }): ReactElement | null {
  const app = useApp();
  const texts = useTexts();
  const [ask, dialog] = useConfirmation();
  const [shown, setShown] = useState(PAGE);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Refresh the list if another tab saves a game, or this page returns from the back-forward
    // cache.
    for (const type of ["storage", "pageshow"])
      addEventListener(type, () => app.showStart(), { signal });
    return () => listening.abort();
  }, [app]);

  function row(game: KeptGame, isLatest: boolean): ReactElement {
    const { names, totals, title, rules, lastPlayed } = describeKeptGame(game, texts.language);
    const origin = texts.origins[game.origin];
    const kind = `${rules}${origin ? ` (${origin})` : ""} · ${lastPlayed}`;
    const meaning = `${names.A} ${totals} ${names.B} · ${title} · ${kind}`;
    const request = {
      question: texts.saved.askDelete,
      meaning,
      onYes: () => app.deleteGame(game.id),
    };
    return (
      <div key={game.id} className={styles.row}>
        <Button className={styles.game} onClick={(event) => app.resume(game.id, toPress(event))}>
          <Icon name="play" />
          <span>
            <strong className={isLatest ? undefined : shared.visuallyHidden}>
              {texts.form.resume}
            </strong>{" "}
            <small>
              <bdi>{names.A}</bdi> {totals} <bdi>{names.B}</bdi> · {title}
            </small>{" "}
            <small>{kind}</small>
          </span>
        </Button>
        <ToolButton
          icon="delete"
          aria-label={`${texts.saved.delete}: ${meaning}`}
          onClick={(event) => ask(event, request)}
        />
      </div>
    );
  }

  const [latest, ...others] = games;
  if (!latest) return null;
  return (
    <section
      tabIndex={-1}
      className={styles.games}
      translate="no"
      aria-label={texts.start.savedGames}
    >
      {row(latest, true)}
      {others.length > 0 && (
        <details>
          <summary>{texts.saved.more(others.length)}</summary>
          <ul>
            {others.slice(0, shown).map((game) => (
              <li key={game.id}>{row(game, false)}</li>
            ))}
          </ul>
          {others.length > shown && (
            <Button onClick={() => setShown(shown + PAGE)}>
              {texts.saved.more(others.length - shown)}
            </Button>
          )}
        </details>
      )}
      {dialog}
    </section>
  );
}

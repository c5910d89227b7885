import { describeView, playerNames } from "@guerra/core";
import type { ReactElement } from "react";
import { Icon } from "../shared/Icon";
import { useWords } from "../shared/InLanguage";
import { type KeptMatch, sitAt } from "../state/sitting";
import { games } from "../state/storage";

export function ContinueButton({ kept }: { kept: KeptMatch }): ReactElement {
  const { labels, words, language } = useWords();
  const { players, view } = kept.match.getSnapshot();
  const { A, B } = playerNames(players, language);
  return (
    <button type="button" className="button continue" onClick={() => sitAt(kept)}>
      <Icon name="play" />
      <span>
        <strong>
          {labels.form.resume}
          {kept.slot === games.linked && ` (${words.start.fromLink})`}
        </strong>{" "}
        <small>
          <bdi>{A}</bdi> {view.totals.A}–{view.totals.B} <bdi>{B}</bdi> ·{" "}
          {describeView(view, { language }).title}
        </small>
      </span>
    </button>
  );
}

import { describeResult, describeSummary, type Match, narrateStep } from "@guerra/core";
import { type CSSProperties, type ReactElement, useEffect, useRef } from "react";
import { useWords } from "../shared/InLanguage";
import { Battle } from "./Battle";
import { LeadChart } from "./LeadChart";
import type { TableProps } from "./table";

export function EndPanel({ match, ...table }: TableProps & { match: Match }): ReactElement | null {
  const { snapshot, voice, names, perform } = table;
  const { labels, words } = useWords();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const { view, summary, events, score, replayed } = snapshot;
  if (!view.result || !summary) return null;
  const { headline } = describeResult(view.result, { ...voice, names });
  const { reason } = describeResult(view.result, voice);
  return (
    <section className="end panel" aria-label={headline}>
      <div className="verdict">
        <h2 ref={heading} tabIndex={-1} style={{ "--letters": headline.length } as CSSProperties}>
          {headline}
        </h2>
        <p>{reason}</p>
        <p className="score">
          {labels.table.score(score)}
          {replayed && <small> {labels.table.notScored}</small>}
        </p>
      </div>
      <div className="last-play">
        {view.battle > 0 && <Battle {...table} />}
        <p>
          {narrateStep(
            events.filter(({ type }) => type !== "game-ended"),
            voice,
          )}
        </p>
      </div>
      <dl>
        {describeSummary(summary, voice).map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <figure>
        <figcaption>
          <span>{labels.table.lead}</span>
          <span className="key-a">▲ {voice.names.A}</span>
          <span className="key-b">▼ {voice.names.B}</span>
          <span>| {words.game.tieMark}</span>
        </figcaption>
        <LeadChart points={match.leadChart(240)} />
      </figure>
      <div className="next">
        {(["playAgain", "replayDeal", "change"] as const).map((action) => (
          <button
            key={action}
            type="button"
            className={action === "playAgain" ? "button primary" : "button"}
            aria-keyshortcuts={labels.key(action)}
            onClick={() => perform(action)}
          >
            {labels.actions[action]}
          </button>
        ))}
      </div>
    </section>
  );
}

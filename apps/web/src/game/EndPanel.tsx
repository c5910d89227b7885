import { describeResult, describeSummary, type Match, narrateStep } from "@guerra/core";
import { actionsIn, playOf } from "@guerra/core/frontend";
import { type CSSProperties, type ReactElement, useEffect, useRef } from "react";
import { useTexts } from "../i18n/texts";
import { Battle } from "./Battle";
import { LeadChart } from "./LeadChart";
import type { TableProps } from "./table";

export function EndPanel({ match, ...table }: TableProps & { match: Match }): ReactElement | null {
  const { snapshot, textOptions, names, perform } = table;
  const texts = useTexts();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const { view, summary, events, score, replayed } = snapshot;
  if (!view.result || !summary) return null;
  const { headline } = describeResult(view.result, { ...textOptions, names });
  const { reason } = describeResult(view.result, textOptions);
  return (
    <section className="end panel" aria-label={headline}>
      <div className="verdict">
        <h2 ref={heading} tabIndex={-1} style={{ "--letters": headline.length } as CSSProperties}>
          {headline}
        </h2>
        <p>{reason}</p>
        <p className="score">
          {texts.table.score(score)}
          {replayed && <small> {texts.table.notScored}</small>}
        </p>
      </div>
      <div className="last-play">
        {view.battle > 0 && <Battle {...table} />}
        <p>{narrateStep(playOf(events), textOptions)}</p>
      </div>
      <dl>
        {describeSummary(summary, textOptions).map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <figure>
        <figcaption>
          <span>{texts.table.lead}</span>
          <span className="key-a">▲ {textOptions.names.A}</span>
          <span className="key-b">▼ {textOptions.names.B}</span>
          <span>| {texts.game.tieMark}</span>
        </figcaption>
        <LeadChart points={match.leadChart(240)} />
      </figure>
      <div className="next">
        {actionsIn("result").map((action) => (
          <button
            key={action}
            type="button"
            className={action === "playAgain" ? "button primary" : "button"}
            aria-keyshortcuts={texts.key(action)}
            onClick={(event) => perform(action, event)}
          >
            {texts.actions[action]}
          </button>
        ))}
      </div>
    </section>
  );
}

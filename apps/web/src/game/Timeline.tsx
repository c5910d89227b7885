import { describeView, type Match } from "@guerra/core";
import { type CSSProperties, memo, type NamedExoticComponent } from "react";
import { useTexts } from "../i18n/texts";
import { LeadChart } from "./LeadChart";
import { Tool } from "./Tool";
import type { TableProps } from "./table";

/** The chart of the lead, which is also a slider over the steps played. */
export const Timeline: NamedExoticComponent<TableProps & { match: Match }> = memo(
  function Timeline({ snapshot, textOptions, perform, match }: TableProps & { match: Match }) {
    const texts = useTexts();
    const { step, latestStep, open, view } = snapshot;
    return (
      <div className="timeline">
        <Tool action="first" isOpen={open.first} perform={perform} />
        <Tool action="back" isOpen={open.back} perform={perform} />
        <div className="track">
          <LeadChart points={match.leadChart(120)} />
          <span
            className="cursor"
            style={{ "--at": latestStep && step / latestStep } as CSSProperties}
          />
          <input
            type="range"
            min={0}
            max={latestStep}
            value={step}
            aria-label={texts.game.timeline}
            aria-valuetext={describeView(view, textOptions).title}
            onChange={({ target }) => match.seek(target.valueAsNumber)}
          />
        </div>
        <Tool action="forward" isOpen={open.forward} perform={perform} />
        <Tool action="latest" isOpen={open.latest} perform={perform} />
      </div>
    );
  },
);

import { describeView, type Match } from "@guerra/core";
import { type CSSProperties, memo, type NamedExoticComponent, type PointerEvent } from "react";
import { useTexts } from "../../i18n/texts";
import { LeadChart } from "../parts/LeadChart";
import { Tool } from "../parts/Tool";
import type { TableProps } from "../parts/table";
import styles from "./Timeline.module.css";

/** A press within this many pixels of a tie's mark selects that tie. */
const TICK_REACH = 4;

/** Phones redirect a tap to the nearest button if the element tapped has no click handler. */
const absorbTap = () => {};

type TimelineProps = TableProps & { match: Match };

/** The chart of the lead, which is also a slider over the steps played. */
export const Timeline: NamedExoticComponent<TimelineProps> = memo(function Timeline({
  snapshot,
  textOptions,
  perform,
  match,
}: TimelineProps) {
  const texts = useTexts();
  const { step, latestStep, open, view } = snapshot;
  // The chart must not reveal a step whose cards are still moving.
  const points = match.leadChart(120).filter((point) => point.step <= latestStep);

  // We handle the pointer ourselves, because a range input's thumb stops short of both ends, and an
  // iPhone can drag it only by that thumb.
  function seek({
    type,
    button,
    clientX,
    currentTarget,
    pointerId,
  }: PointerEvent<HTMLElement>): void {
    if (type === "pointerdown" && button === 0) currentTarget.setPointerCapture(pointerId);
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const last = points.at(-1)?.step ?? 0;
    const exact = ((clientX - left) / width) * last;
    const distance = (tie: number) => (Math.abs(tie - exact) * width) / last;
    const ties = points
      .flatMap(({ tieStep }) => tieStep ?? [])
      .filter((tie) => distance(tie) <= TICK_REACH);
    match.seek(
      ties.sort((one, other) => distance(one) - distance(other))[0] ??
        Math.min(last, Math.max(0, Math.round(exact))),
    );
  }

  const tool = (action: "first" | "back" | "forward" | "latest") => (
    <Tool action={action} isEnabled={open[action]} isIconOnly perform={perform} />
  );
  return (
    <div className={styles.timeline}>
      {tool("first")}
      {tool("back")}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/noStaticElementInteractions: the input inside handles the keyboard */}
      <div
        className={styles.track}
        data-part="track"
        onPointerDown={seek}
        onPointerMove={seek}
        onClick={absorbTap}
      >
        <LeadChart points={points} />
        <span
          className={styles.handle}
          data-part="handle"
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
      {tool("forward")}
      {tool("latest")}
    </div>
  );
});

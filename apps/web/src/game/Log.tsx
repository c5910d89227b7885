import { narrateStep, type RecordedStep } from "@guerra/core";
import { memo, type NamedExoticComponent } from "react";
import { useWords } from "../shared/InLanguage";
import type { TableProps } from "./table";

const SHOWN = 16;

/** The latest steps in words, newest first. */
export const Log: NamedExoticComponent<TableProps> = memo(function Log({
  snapshot,
  voice,
}: TableProps) {
  const { words } = useWords();
  return (
    <section className="log side" aria-label={words.game.log}>
      <h2>{words.game.log}</h2>
      <ol>
        {snapshot.history
          .slice(-SHOWN)
          .reverse()
          .map((recorded) => (
            <Entry key={recorded.step} recorded={recorded} voice={voice} />
          ))}
      </ol>
    </section>
  );
});

const Entry = memo(function Entry({
  recorded,
  voice,
}: {
  recorded: RecordedStep;
  voice: TableProps["voice"];
}) {
  const { battle, events, totals } = recorded;
  return (
    <li data-tie={events.some(({ type }) => type === "battle-tied") || undefined}>
      <b>{battle || ""}</b>
      <p>{narrateStep(events, voice)}</p>
      <span>{`${totals.A}–${totals.B}`}</span>
    </li>
  );
});

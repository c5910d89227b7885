import { narrateStep, type RecordedStep } from "@guerra/core";
import { memo, type NamedExoticComponent } from "react";
import { useTexts } from "../i18n/texts";
import styles from "./Log.module.css";
import type { TableProps } from "./parts/table";

const MAX_ENTRIES = 16;

/** Describes the latest steps, newest first. */
export const Log: NamedExoticComponent<TableProps> = memo(function Log({
  snapshot,
  textOptions,
}: TableProps) {
  const texts = useTexts();
  return (
    <section className={styles.log} data-part="log" aria-label={texts.game.log}>
      <h2>{texts.game.log}</h2>
      <ol>
        {snapshot.history
          .slice(-MAX_ENTRIES)
          .reverse()
          .map((recorded) => (
            <Entry key={recorded.step} recorded={recorded} textOptions={textOptions} />
          ))}
      </ol>
    </section>
  );
});

const Entry = memo(function Entry({
  recorded,
  textOptions,
}: {
  recorded: RecordedStep;
  textOptions: TableProps["textOptions"];
}) {
  const { battle, events, totals } = recorded;
  return (
    <li data-tie={events.some(({ type }) => type === "battle-tied") || undefined}>
      <b>{battle || ""}</b>
      <p>{narrateStep(events, textOptions)}</p>
      <span>{`${totals.A}–${totals.B}`}</span>
    </li>
  );
});

import { describeMoves, describeResult, describeView, narrateStep, type Side } from "@guerra/core";
import { describeOperation, pilesOf, stacksAt, winningsPile } from "@guerra/core/frontend";
import { type CSSProperties, type ReactElement, useLayoutEffect, useRef } from "react";
import { useTexts } from "../../i18n/texts";
import shared from "../../ui/shared.module.css";
import { Code } from "../../ui/stacks/Code";
import { Stack } from "../../ui/stacks/Stack";
import { FLIGHT_MS, useFlights } from "../../ui/stacks/useFlights";
import type { TableProps } from "../parts/table";
import { Operations } from "./Operations";
import styles from "./Workbench.module.css";

/** In this order, every move except a capture goes to the neighbouring stack. */
const OUTSIDE_IN = ["prisoners", "hand", "combat"] as const;

/** A card must land before autoplay moves the next. */
const FLIGHT_MS_AT_SPEED = { 1: FLIGHT_MS, 2: FLIGHT_MS, 3: 450, 4: 160 };

/** Shows the stacks after a single push or pop, beside the code that performed it. */
export default function Workbench({ snapshot, names, textOptions }: TableProps): ReactElement {
  const texts = useTexts();
  const { view, partial, setup, events, autoplaying, speed } = snapshot;
  const stacks = stacksAt(snapshot);
  const { step, made, piles, waiting, last, takenAs } = stacks;
  const operation = describeOperation(stacks, setup, textOptions);
  const { title, caption } = describeView(partial?.view ?? view, textOptions);
  const outcome = view.result ? describeResult(view.result, textOptions).headline : caption;
  const speechOptions = { ...textOptions, names, spellCards: true };

  const section = useRef<HTMLElement>(null);
  const row = useRef<HTMLDivElement>(null);
  useFlights(row, `${step} ${made.length}`, autoplaying ? FLIGHT_MS_AT_SPEED[speed] : undefined);
  useLayoutEffect(() => {
    // Opening the workbench removes the Play button, which may have had the focus.
    if (document.activeElement === document.body) section.current?.focus({ focusVisible: false });
  }, []);

  const renderStacks = (side: Side) => (
    <section className={styles.side} data-side={side} aria-label={names[side]}>
      <h3>{textOptions.names[side]}</h3>
      {OUTSIDE_IN.filter((pile) => pilesOf(view.rules).includes(pile)).map((pile) => (
        <Stack
          key={pile}
          id={`${side}-${pile}`}
          name={texts.piles[pile]}
          cards={piles[side][pile]}
          lit={last?.card}
          numbers={takenAs}
          isOpenBelow={pile === "hand" && winningsPile(view.rules) === "hand"}
        />
      ))}
    </section>
  );
  return (
    <section
      ref={section}
      className={styles.workbench}
      data-part="inside"
      style={{ "--cards": view.totals.A + view.totals.B } as CSSProperties}
      aria-label={texts.actionHelp.inside}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, so keyboard users must be able to focus it
      tabIndex={0}
    >
      <header>
        <h2>
          {title} <small data-part="position">{operation.position}</small>
        </h2>
        <p className={styles.outcome} data-part="outcome">
          {partial ? "" : outcome}
        </p>
        <p className={styles.sentence} data-part="sentence">
          {operation.sentence}
        </p>
      </header>
      <div ref={row} className={styles.stacks}>
        {renderStacks("A")}
        {waiting && (
          <div className={styles.waiting}>
            <Stack
              id={waiting.in}
              name={`${operation.waiting}`}
              cards={waiting.cards}
              isOpenBelow={waiting.in !== "deck"}
            />
          </div>
        )}
        {renderStacks("B")}
      </div>
      <p className={styles.legend}>
        {operation.note ?? texts.game.pushAndPop} {takenAs.size > 0 && operation.takenAs}
      </p>
      {/* This scrolls in a short window, so keyboard users must be able to focus it. */}
      <div className={styles.why} tabIndex={last ? 0 : undefined}>
        {operation.code.map((excerpt) => (
          <Code key={excerpt.method} {...excerpt} />
        ))}
      </div>
      <Operations lines={describeMoves(made, textOptions)} />
      <p className={shared.visuallyHidden} role="status">
        {autoplaying
          ? texts.game.autoplaying
          : [
              `${operation.position}.`,
              describeOperation(stacks, setup, speechOptions).sentence,
              ...(partial ? [] : [narrateStep(events, speechOptions)]),
            ].join(" ")}
      </p>
    </section>
  );
}

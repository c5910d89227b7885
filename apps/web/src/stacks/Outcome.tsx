import { type CardCode, describeCard, explain, GuerraError, type Language } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { STACKS_TEXTS } from "./texts";
import type { NumberedAttempt } from "./useTwoStacks";

interface OutcomeProps extends NumberedAttempt {
  /** The current top card of the stack that the operation ran on. */
  top: CardCode | undefined;
}

/** Shows the last call and its result, or the exception that it threw. */
export function Outcome(tried: OutcomeProps): ReactElement {
  const { language } = useTexts();
  return (
    <>
      <code translate="no">
        {tried.call}
        {tried.error && <strong> ✕ {tried.error.name}</strong>}
      </code>
      <p>{describe(tried, language)}</p>
    </>
  );
}

function describe(tried: OutcomeProps, language: Language): string {
  const { operation, stack, card, error, top, isMidPour } = tried;
  const texts = STACKS_TEXTS[language];
  const other = stack === "p1" ? "p2" : "p1";
  if (card) return texts.did[operation](describeCard(card), stack, other);

  function findCause(): string {
    if (operation === "pour")
      return top ? texts.pourStopped(describeCard(top), stack, other) : texts.nothingToPour(stack);
    return error instanceof GuerraError ? explain(error, { language }) : texts.noPutUnder;
  }
  return isMidPour ? findCause() : `${findCause()} ${texts.nothingChanged}`;
}

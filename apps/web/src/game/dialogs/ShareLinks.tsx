import { type Match, writeLink } from "@guerra/core";
import { type ReactElement, useState } from "react";
import { useTexts } from "../../i18n/texts";
import { pathTo } from "../../platform/paths";
import { Button } from "../../ui/Button";

type Moment = Parameters<typeof writeLink>[0];

/** Copies a link to the deal or the current step. Without a clipboard, the player can select it. */
export function ShareLinks({
  match,
  isInWorkbench,
}: {
  match: Match;
  isInWorkbench: boolean;
}): ReactElement {
  const texts = useTexts();
  const [status, setStatus] = useState<"aboutLinks" | "copied" | "copyByHand">("aboutLinks");
  const { replay } = match.toSaved();
  const deal = { ...replay, step: 0, stopped: false };
  const linkTo = (moment: Moment) => location.origin + pathTo(writeLink(moment));

  function momentOnScreen(): Moment {
    const { isPast, step, partial } = match.getSnapshot();
    if (isInWorkbench && partial)
      return {
        ...replay,
        step: partial.step,
        stopped: false,
        stacks: { move: partial.made.length },
      };
    return {
      ...replay,
      ...(isPast && { step, stopped: false }),
      ...(isInWorkbench && { stacks: {} }),
    };
  }

  async function copyLink(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setStatus("copied");
    } catch {
      setStatus("copyByHand");
    }
  }

  const row = (link: string, button: string, label: string) => (
    <>
      <Button onClick={() => copyLink(link)}>{button}</Button>
      <input readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
    </>
  );
  return (
    <>
      {row(linkTo(deal), texts.share.copyDeal, texts.share.dealLink)}
      {row(linkTo(momentOnScreen()), texts.share.copyStep, texts.share.stepLink)}
      <p role="status">{texts.share[status]}</p>
    </>
  );
}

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
  const [copy, setCopy] = useState<{ link: string; worked: boolean }>();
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

  async function copyLink(moment: Moment): Promise<void> {
    const link = linkTo(moment);
    try {
      await navigator.clipboard.writeText(link);
      setCopy({ link, worked: true });
    } catch {
      setCopy({ link, worked: false });
    }
  }

  return (
    <>
      <Button onClick={() => copyLink(deal)}>{texts.share.copyDeal}</Button>
      <Button onClick={() => copyLink(momentOnScreen())}>{texts.share.copyStep}</Button>
      {/* The field and the status are always rendered, so copying does not move the buttons. */}
      <input
        readOnly
        aria-label={texts.share.link}
        value={copy?.link ?? linkTo(deal)}
        onFocus={({ target }) => target.select()}
      />
      <p role="status">
        {copy ? texts.share[copy.worked ? "copied" : "copyByHand"] : texts.share.aboutLinks}
      </p>
    </>
  );
}

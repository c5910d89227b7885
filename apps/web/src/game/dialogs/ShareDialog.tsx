import { type Match, type Setup, SIDES, writeLink } from "@guerra/core";
import { type ReactElement, useState } from "react";
import { useTexts } from "../../i18n/texts";
import { useApp } from "../../platform/app";
import { download } from "../../platform/files";
import { pathTo } from "../../platform/paths";
import { isStorageShortLived } from "../../platform/storage";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import shared from "../../ui/shared.module.css";

type Moment = Parameters<typeof writeLink>[0];

export function ShareDialog({
  match,
  isInside,
  onClose,
}: {
  match: Match;
  isInside: boolean;
  onClose: () => void;
}): ReactElement {
  const texts = useTexts();
  const [copy, setCopy] = useState<{ link: string; worked: boolean }>();
  const app = useApp();
  const { replay } = match.toSaved();
  const deal = { ...replay, step: 0, stopped: false };
  const linkTo = (moment: Moment) => location.origin + pathTo(writeLink(moment));

  function momentOnScreen(): Moment {
    const { isPast, step, partial } = match.getSnapshot();
    if (isInside && partial)
      return {
        ...replay,
        step: partial.step,
        stopped: false,
        stacks: { move: partial.made.length },
      };
    return { ...replay, ...(isPast && { step, stopped: false }), ...(isInside && { stacks: {} }) };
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
    <Dialog title={texts.share.title} onClose={onClose}>
      <p className={shared.quiet}>{texts.share.explain}</p>
      <Button onClick={() => copyLink(deal)}>{texts.share.copyDeal}</Button>
      <Button onClick={() => copyLink(momentOnScreen())}>{texts.share.copyStep}</Button>
      <Button onClick={() => download(fileNameFor(replay.setup), app.exportSave() ?? "")}>
        {texts.share.download}
      </Button>
      {/* Both are there from the start, so that the buttons do not move when one is pressed. */}
      <input
        readOnly
        aria-label={texts.share.link}
        value={copy?.link ?? linkTo(deal)}
        onFocus={({ target }) => target.select()}
      />
      <p role="status">
        {copy && (copy.worked ? texts.share.copied : texts.share.copyByHand)}&nbsp;
      </p>
      {isStorageShortLived() && <p className={shared.quiet}>{texts.share.safariForgets}</p>}
    </Dialog>
  );
}

/** Custom deals all have the number 0, so each is named after its top cards, and a checksum if it has more. */
function fileNameFor({ seed, hands }: Setup): string {
  if (!hands) return `guerra-${seed}.json`;
  const nameOf = (size?: number) =>
    SIDES.map((side) => hands[side].slice(0, size).join("")).join("-");
  const [all, tops] = [nameOf(), nameOf(4)];
  return `guerra-${tops === all ? all : `${tops}-${checksumOf(all)}`}.json`;
}

function checksumOf(text: string): number {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 999_983, 0);
}

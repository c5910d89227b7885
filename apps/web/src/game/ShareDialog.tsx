import { type Match, type Replay, writeLink, writeSave } from "@guerra/core";
import { type ReactElement, useState } from "react";
import { useTexts } from "../i18n/texts";
import { download } from "../platform/files";
import { pathTo } from "../platform/paths";
import { Dialog } from "../ui/Dialog";

export function ShareDialog({
  match,
  onClose,
}: {
  match: Match;
  onClose: () => void;
}): ReactElement {
  const texts = useTexts();
  const [copy, setCopy] = useState<{ link: string; worked: boolean }>();
  const saved = match.toSaved();
  const { replay } = saved;
  const { isPast, step } = match.getSnapshot();

  async function copyLink(moment: Replay): Promise<void> {
    const link = location.origin + pathTo(writeLink(moment));
    try {
      await navigator.clipboard.writeText(link);
      setCopy({ link, worked: true });
    } catch {
      setCopy({ link, worked: false });
    }
  }

  return (
    <Dialog title={texts.share.title} onClose={onClose}>
      <button type="button" className="button dismiss" onClick={onClose}>
        {texts.close}
      </button>
      <p className="quiet">{texts.share.explain}</p>
      <button
        type="button"
        className="button"
        onClick={() => copyLink({ ...replay, step: 0, stopped: false })}
      >
        {texts.share.copyDeal}
      </button>
      <button
        type="button"
        className="button"
        onClick={() => copyLink(isPast ? { ...replay, step, stopped: false } : replay)}
      >
        {texts.share.copyStep}
      </button>
      <button
        type="button"
        className="button"
        onClick={() => download(`guerra-${replay.setup.seed}.json`, writeSave(saved))}
      >
        {texts.share.download}
      </button>
      <p role="status">{copy && (copy.worked ? texts.share.copied : texts.share.copyByHand)}</p>
      {copy && (
        <input
          readOnly
          aria-label={texts.share.link}
          value={copy.link}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Dialog>
  );
}

import { type Match, type Replay, writeLink, writeSave } from "@guerra/core";
import { type ReactElement, useState } from "react";
import { Dialog } from "../shared/Dialog";
import { download } from "../shared/files";
import { useWords } from "../shared/InLanguage";
import { pathTo } from "../shared/paths";

export function ShareDialog({
  match,
  onClose,
}: {
  match: Match;
  onClose: () => void;
}): ReactElement {
  const { words } = useWords();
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
    <Dialog title={words.share.title} onClose={onClose}>
      <button type="button" className="button dismiss" onClick={onClose}>
        {words.close}
      </button>
      <p className="quiet">{words.share.explain}</p>
      <button
        type="button"
        className="button"
        onClick={() => copyLink({ ...replay, step: 0, stopped: false })}
      >
        {words.share.copyDeal}
      </button>
      <button
        type="button"
        className="button"
        onClick={() => copyLink(isPast ? { ...replay, step, stopped: false } : replay)}
      >
        {words.share.copyStep}
      </button>
      <button
        type="button"
        className="button"
        onClick={() => download(`guerra-${replay.setup.seed}.json`, writeSave(saved))}
      >
        {words.share.download}
      </button>
      <p role="status">{copy && (copy.worked ? words.share.copied : words.share.copyByHand)}</p>
      {copy && (
        <input
          readOnly
          aria-label={words.share.link}
          value={copy.link}
          onFocus={({ target }) => target.select()}
        />
      )}
    </Dialog>
  );
}

import { type Match, type Setup, SIDES } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../../i18n/texts";
import { useApp } from "../../platform/app";
import { download } from "../../platform/files";
import { IS_ONE_FILE } from "../../platform/paths";
import { isStorageShortLived } from "../../platform/storage";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import shared from "../../ui/shared.module.css";
import { ShareLinks } from "./ShareLinks";

export default function ShareDialog({
  match,
  isInWorkbench,
  onClose,
}: {
  match: Match;
  isInWorkbench: boolean;
  onClose: () => void;
}): ReactElement {
  const texts = useTexts();
  const app = useApp();
  const { setup } = match.getSnapshot();
  return (
    <Dialog title={texts.share.title} onClose={onClose}>
      {!IS_ONE_FILE && <ShareLinks match={match} isInWorkbench={isInWorkbench} />}
      {IS_ONE_FILE && !setup.hands && (
        <p>
          <b>{texts.table.deal(setup)}.</b> {texts.share.aboutDealNumber}
        </p>
      )}
      <Button onClick={() => download(fileNameFor(setup), app.exportSave() ?? "")}>
        {texts.share.download}
      </Button>
      <p className={shared.quiet}>{texts.share.aboutSaves}</p>
      {isStorageShortLived() && <p className={shared.quiet}>{texts.share.safariForgets}</p>}
    </Dialog>
  );
}

/**
 * Every custom deal has seed 0, so its file is named after the top four cards of each hand. Longer
 * hands add a checksum.
 */
function fileNameFor({ seed, hands }: Setup): string {
  if (!hands) return `guerra-${seed}.json`;
  const joinCards = (size?: number) =>
    SIDES.map((side) => hands[side].slice(0, size).join("")).join("-");
  const [all, tops] = [joinCards(), joinCards(4)];
  return `guerra-${tops === all ? all : `${tops}-${checksum(all)}`}.json`;
}

function checksum(text: string): number {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 999_983, 0);
}

import type { Action } from "@guerra/core";
import { sharesScreen } from "@guerra/core/frontend";
import { type ComponentProps, type MouseEvent, type ReactElement, useState } from "react";
import { useTexts } from "../../i18n/texts";
import { toPress, useApp } from "../../platform/app";
import { download } from "../../platform/files";
import { IS_ONE_FILE, pathTo } from "../../platform/paths";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { LanguageButton } from "../../ui/LanguageButton";
import shared from "../../ui/shared.module.css";
import type { TableProps } from "../parts/table";

interface MenuProps extends TableProps {
  onShare: (event: MouseEvent) => void;
  onClose: () => void;
}

/** Holds the controls that are not needed for playing, to keep the table uncluttered. */
export function MenuDialog({ snapshot, perform, onShare, onClose }: MenuProps): ReactElement {
  const app = useApp();
  const texts = useTexts();
  const item = (action: Action, label: string) => (
    <Item
      icon={action}
      aria-disabled={!snapshot.open[action]}
      onClick={(event) => {
        if (!snapshot.open[action] || !app.notePress(toPress(event))) return;
        onClose();
        perform(action, event);
      }}
    >
      {label}
    </Item>
  );
  return (
    <Dialog title={texts.game.menu} onClose={onClose}>
      {!snapshot.remote && (
        <Switch name="whoWon" label={texts.game.whoWon} help={texts.game.whoWonHelp} />
      )}
      {sharesScreen(snapshot) && (
        <Switch name="faceToFace" label={texts.game.faceToFace} help={texts.game.faceToFaceHelp} />
      )}
      <div className={shared.pairs}>
        {item("help", texts.actions.help)}
        <LanguageButton />
        <Item icon="share" onClick={onShare}>
          {texts.game.share}
        </Item>
        {item("stop", texts.actions.stop)}
        {item("quit", texts.game.leave)}
      </div>
      {!IS_ONE_FILE && <DownloadApp />}
    </Dialog>
  );
}

/** It fetches the file, because a plain download link fails in silence when offline. */
function DownloadApp(): ReactElement {
  const { game } = useTexts();
  const [hasFailed, setFailed] = useState(false);

  async function save(): Promise<void> {
    const file = await fetch(pathTo("guerra.html"))
      .then((answer) => (answer.ok ? answer.blob() : null))
      .catch(() => null);
    setFailed(!file);
    if (file) download("guerra.html", file, "text/html");
  }

  return (
    <>
      <Item icon="download" onClick={save}>
        {game.downloadApp}
      </Item>
      {hasFailed && <p role="alert">{game.downloadFailed}</p>}
    </>
  );
}

function Item({
  icon,
  children,
  ...rest
}: ComponentProps<typeof Button> & { icon: ComponentProps<typeof Icon>["name"] }): ReactElement {
  return (
    <Button {...rest}>
      <Icon name={icon} />
      {children}
    </Button>
  );
}

import { describeInvitation, type InvitationScreen } from "@guerra/core/frontend";
import {
  type FormEvent,
  type MouseEvent,
  type ReactElement,
  useEffect,
  useRef,
  useState,
} from "react";
import { renderSVG } from "uqr";
import { useTexts } from "../i18n/texts";
import { toPress, useApp } from "../platform/app";
import { useLanguageKey } from "../platform/useKeys";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Notices } from "../ui/Notices";
import { RulesList } from "../ui/RulesList";
import { SiteBar } from "../ui/SiteBar";
import shared from "../ui/shared.module.css";
import styles from "./Invitation.module.css";

/** The screen before a game between two devices: the host's link, or the guest's way in. */
export default function Invitation(screen: InvitationScreen): ReactElement {
  const { id, side, link, game, canJoin, typedName, error } = screen;
  const app = useApp();
  const texts = useTexts();
  const { title, status, warning } = describeInvitation(screen, texts.language);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  useLanguageKey();
  const isOwn = side === "A" && game !== null;

  function join(event: FormEvent): void {
    event.preventDefault();
    app.join();
  }

  function leave(event: MouseEvent): void {
    if (!app.notePress(toPress(event))) return;
    app.showStart();
    if (isOwn) app.deleteGame(id);
    app.pause(toPress(event));
  }

  return (
    <main className={styles.page}>
      <Notices />
      <SiteBar />
      <form className={`${shared.panel} ${shared.form}`} onSubmit={join}>
        <h1 ref={heading} tabIndex={-1} translate="no">
          {title}
        </h1>
        {link && <LinkToSend link={link} />}
        {warning && <p className={styles.warning}>{warning}</p>}
        {canJoin && (
          <>
            <TextField
              label={texts.form.nameA}
              value={typedName}
              error={error}
              onChange={(nameA) => app.editForm({ nameA })}
            />
            <Button isPrimary type="submit">
              {texts.invitation.join}
            </Button>
          </>
        )}
        <p className={styles.status} role="status">
          {status}
        </p>
        {side === "B" && game && <RulesList {...game.setup} />}
        {screen.status === "moved" && (
          <Button isPrimary onClick={() => app.resume(id)}>
            {texts.invitation.playHere}
          </Button>
        )}
        <Button onClick={leave}>{texts.invitation[isOwn ? "cancel" : "leave"]}</Button>
      </form>
    </main>
  );
}

function LinkToSend({ link }: { link: string }): ReactElement {
  const texts = useTexts();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);

  function copy(): void {
    field.current?.select();
    // Unlike `navigator.clipboard`, this also works on a page that the local network serves.
    setCopied(document.execCommand("copy"));
  }

  return (
    <>
      <p>{texts.invitation.send}</p>
      {/* biome-ignore lint/performance/noImgElement: it is drawn in the page, with nothing to optimise */}
      <img
        className={styles.code}
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`}
        alt={texts.invitation.qrCode}
      />
      <input ref={field} readOnly aria-label={texts.invitation.link} value={link} />
      <div className={shared.pairs}>
        <Button isPrimary aria-live="polite" onClick={copy}>
          {isCopied ? texts.share.copied : texts.invitation.copy}
        </Button>
        {"share" in navigator && (
          <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>
            <Icon name="share" />
            {texts.game.share}
          </Button>
        )}
      </div>
    </>
  );
}

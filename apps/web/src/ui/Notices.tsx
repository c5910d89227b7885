import { explain, GuerraError } from "@guerra/core";
import { type Notice, PREFERENCES_NAME, RECORDS_NAME } from "@guerra/core/frontend";
import {
  createContext,
  type MouseEvent,
  memo,
  type NamedExoticComponent,
  type ReactElement,
  type ReactNode,
  use,
  useEffect,
  useState,
} from "react";
import { type Texts, useTexts } from "../i18n/texts";
import { pauseUnlessRepeated, toPress, useApp, useAppState } from "../platform/app";
import { download } from "../platform/files";
import { acceptRelease, startServiceWorker } from "../platform/offline";
import { pathTo } from "../platform/paths";
import { storage } from "../platform/storage";
import { Button, ToolButton } from "./Button";
import styles from "./Notices.module.css";

/** Browser events that the app model does not know about. */
type Alert = "crashed" | "newRelease" | null;

const AlertContext = createContext<readonly [Alert, (alert: Alert) => void]>([null, () => {}]);

/** Wraps all screens, so that an alert stays when the screen changes. */
export function AlertsProvider({ children }: { children: ReactNode }): ReactElement {
  const state = useState<Alert>(null);
  const [, setAlert] = state;
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // After an error outside rendering, the page is still visible but may be stuck.
    addEventListener("error", () => setAlert("crashed"), { signal });
    startServiceWorker(() => setAlert("newRelease"));
    return () => listening.abort();
  }, []);
  return <AlertContext value={state}>{children}</AlertContext>;
}

type NoticesProps = { className?: string | undefined };

export const Notices: NamedExoticComponent<NoticesProps> = memo(function Notices({
  className = "",
}: NoticesProps) {
  const app = useApp();
  const texts = useTexts();
  const [alert, setAlert] = use(AlertContext);
  const remedies = {
    crashed: { label: texts.notices.restart, run: () => location.assign(pathTo("")) },
    newRelease: { label: texts.notices.reload, run: acceptRelease },
  };
  function downloadAndRemove(notice: Notice, event: MouseEvent): void {
    // The next notice moves into this one's place, under the second click of a double click.
    if (!pauseUnlessRepeated(app, toPress(event))) return;
    download("guerra-unreadable.json", String(storage.read(notice.name)));
    storage.remove(notice.name);
    app.dismiss(notice);
  }
  return (
    <div className={`${styles.notices} ${className}`}>
      {useAppState("notices").map((notice) => (
        <Message
          key={`${notice.kind} ${notice.name}`}
          text={describe(notice, texts)}
          remedy={
            (notice.kind === "unreadable" || notice.kind === "records-copied") && {
              label: texts.notices[notice.kind === "unreadable" ? "downloadAndRemove" : "download"],
              run: (event) => downloadAndRemove(notice, event),
            }
          }
          onClose={() => app.dismiss(notice)}
        />
      ))}
      {alert && (
        <Message
          text={texts.notices[alert]}
          remedy={remedies[alert]}
          onClose={() => setAlert(null)}
        />
      )}
    </div>
  );
});

interface MessageProps {
  text: string;
  remedy: { label: string; run: (event: MouseEvent) => void } | false;
  onClose: () => void;
}

function Message({ text, remedy, onClose }: MessageProps): ReactElement {
  const texts = useTexts();
  return (
    <div className={styles.notice} data-part="notice">
      <p role="alert">{text}</p>
      {remedy && <Button onClick={remedy.run}>{remedy.label}</Button>}
      <ToolButton icon="close" aria-label={texts.close} onClick={onClose} />
    </div>
  );
}

function describe({ kind, name, error }: Notice, texts: Texts): string {
  const { notices } = texts;
  const cause = error instanceof GuerraError ? explain(error, texts) : notices.unreadableFile;
  switch (kind) {
    case "not-saving":
      return notices.storageBlocked;
    case "unreadable":
      if (name === RECORDS_NAME) return notices.unreadableRecords(cause);
      return name === PREFERENCES_NAME
        ? notices.unreadablePreferences(cause)
        : notices.unreadable(cause);
    case "bad-preference":
      return notices.badPreference(cause);
    case "bad-link":
      return notices.badLink(cause);
    case "bad-file": {
      const isUnknown = error instanceof GuerraError && error.code === "invalid-deal";
      return `${name}: ${isUnknown ? notices.notASaveOrDeal(cause) : cause}`;
    }
    default:
      return notices.copied;
  }
}

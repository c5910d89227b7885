import { type AppModel, LANGUAGES } from "@guerra/core/frontend";
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { TextsContext, textsFor } from "../i18n/texts";
import { AppContext, createApp, PRERENDERED, useAppState } from "../platform/app";
import { AlertsProvider } from "./Notices";

interface AppProviderProps {
  /** Prepares the model before its first screen is drawn. It must not change between renders. */
  setUp: (app: AppModel, signal: AbortSignal) => void;
  children: ReactNode;
}

/** Starts the model once the page's scripts run, and hands it and its texts to all below. */
export function AppProvider({ setUp, children }: AppProviderProps): ReactElement {
  const [app, setApp] = useState(PRERENDERED);
  useEffect(() => {
    const started = createApp();
    const listening = new AbortController();
    const { signal } = listening;
    // Someone who tabs to a button means to press it.
    addEventListener("keydown", ({ key }) => key === "Tab" && started.trustNextPress(), { signal });
    // Next's router wraps `history` in an effect that runs after this one, and `setUp` may use it.
    queueMicrotask(() => {
      if (signal.aborted) return;
      setUp(started, signal);
      setApp(started);
    });
    return () => {
      listening.abort();
      started.close();
    };
  }, [setUp]);

  return (
    <AppContext value={app}>
      <AlertsProvider>
        <InLanguage isLive={app !== PRERENDERED}>{children}</InLanguage>
      </AlertsProvider>
    </AppContext>
  );
}

/**
 * The exported HTML holds the page in every language, and CSS shows the visitor's own, so nobody
 * sees the wrong one while scripts load. Once they run, only that copy remains.
 */
function InLanguage({
  isLive,
  children,
}: {
  isLive: boolean;
  children: ReactNode;
}): ReactElement[] {
  const language = useAppState("language");
  const [liveCopy, setLiveCopy] = useState<typeof language>();
  if (isLive && !liveCopy) setLiveCopy(language);

  useLayoutEffect(() => {
    if (!isLive) return;
    document.documentElement.lang = language;
    document.title = `Guerra · ${textsFor(language).tagline}`;
    delete document.documentElement.dataset.waiting;
  }, [language, isLive]);

  return (liveCopy ? [liveCopy] : LANGUAGES).map((copy) => (
    <div key={copy} data-copy={isLive ? undefined : copy} inert={!isLive}>
      <TextsContext value={textsFor(isLive ? language : copy)}>{children}</TextsContext>
    </div>
  ));
}

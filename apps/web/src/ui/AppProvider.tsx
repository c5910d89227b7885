import { type AppModel, LANGUAGES } from "@guerra/core/frontend";
import { type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from "react";
import { TextsContext, textsFor } from "../i18n/texts";
import { AppContext, createApp, PRERENDERED, useAppState } from "../platform/app";
import { clickOnPresses } from "../platform/presses";
import { AlertsProvider } from "./Notices";

interface AppProviderProps {
  /** Prepares the model before its first screen is drawn. It must not change between renders. */
  setUp: (app: AppModel, signal: AbortSignal) => void;
  children: ReactNode;
}

/** Creates the app model once scripts run, and provides it and the texts to its children. */
export function AppProvider({ setUp, children }: AppProviderProps): ReactElement {
  const [app, setApp] = useState(PRERENDERED);
  useEffect(() => {
    const started = createApp();
    const listening = new AbortController();
    const { signal } = listening;
    // A press that follows Tab is deliberate, so the debounce must not ignore it.
    addEventListener("keydown", ({ key }) => key === "Tab" && started.trustNextPress(), { signal });
    clickOnPresses(signal);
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
 * The exported HTML has a copy of the page in each language, and CSS shows the visitor's, so nobody
 * sees the wrong language while scripts load. Once they run, the other copies are removed.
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

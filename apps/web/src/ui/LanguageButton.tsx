import { nextLanguage } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { useApp } from "../platform/app";
import { formatShortcut } from "../platform/useKeys";
import { Button } from "./Button";
import { Icon } from "./Icon";

export function LanguageButton(): ReactElement {
  const app = useApp();
  const texts = useTexts();
  return (
    <Button
      lang={nextLanguage(texts.language)}
      aria-keyshortcuts={formatShortcut("language")}
      onClick={() => app.perform("language")}
    >
      <Icon name="language" />
      {texts.otherLanguage}
    </Button>
  );
}

import { nextLanguage } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { useApp } from "../platform/app";
import { Icon } from "./Icon";

export function LanguageButton({ className }: { className: string }): ReactElement {
  const texts = useTexts();
  const app = useApp();
  return (
    <button
      type="button"
      className={className}
      lang={nextLanguage(texts.language)}
      aria-keyshortcuts={texts.key("language")}
      onClick={() => app.perform("language")}
    >
      <Icon name="language" />
      <span>{texts.otherLanguage}</span>
    </button>
  );
}

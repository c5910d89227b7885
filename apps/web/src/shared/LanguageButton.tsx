import type { ReactElement } from "react";
import { switchLanguage } from "../state/settings";
import { Icon } from "./Icon";
import { useWords } from "./InLanguage";

export function LanguageButton({ className }: { className: string }): ReactElement {
  const { labels, language } = useWords();
  return (
    <button
      type="button"
      className={className}
      lang={language === "en" ? "pt-BR" : "en"}
      aria-keyshortcuts={labels.key("language")}
      onClick={switchLanguage}
    >
      <Icon name="language" />
      <span>{labels.otherLanguage}</span>
    </button>
  );
}

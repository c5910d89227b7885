import type { ReactElement, ReactNode } from "react";
import { useTexts } from "../i18n/texts";
import { usePageLink } from "../platform/usePageLink";
import { LinkButton } from "./Button";
import { Icon } from "./Icon";
import { LanguageButton } from "./LanguageButton";
import styles from "./SiteBar.module.css";

/**
 * The row at the top of a page: its links (by default, one to the game) and the language button.
 */
export function SiteBar({ children }: { children?: ReactNode }): ReactElement {
  const texts = useTexts();
  const linkTo = usePageLink();
  return (
    <div className={styles.bar} data-part="site-bar" data-screen-only>
      {children ?? (
        <LinkButton href={linkTo("")}>
          <Icon name="play" />
          {texts.backToGame}
        </LinkButton>
      )}
      <LanguageButton />
    </div>
  );
}

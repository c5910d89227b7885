import type { ReactElement, ReactNode } from "react";
import { useTexts } from "../i18n/texts";
import { usePageLink } from "../platform/usePageLink";
import { LinkButton } from "./Button";
import { Icon } from "./Icon";
import { LanguageButton } from "./LanguageButton";
import styles from "./SiteBar.module.css";

const STUDY_PAGES = { learn: "learn/", lab: "lab/", tryStack: "stacks/" } as const;

interface SiteBarProps {
  /** On a page for study, the bar links to the game and to the other such pages. */
  current?: keyof typeof STUDY_PAGES;
  children?: ReactNode;
}

/** The row at the top of a page: its links and the language button. */
export function SiteBar({ current, children }: SiteBarProps): ReactElement {
  const others = (Object.keys(STUDY_PAGES) as (keyof typeof STUDY_PAGES)[]).filter(
    (page) => current && page !== current,
  );
  const texts = useTexts();
  const linkTo = usePageLink();
  return (
    <div className={styles.bar} data-part="site-bar" data-screen-only>
      {children}
      {current && (
        <LinkButton href={linkTo("")}>
          <Icon name="play" />
          {texts.backToGame}
        </LinkButton>
      )}
      {others.map((page) => (
        <LinkButton key={page} href={linkTo(STUDY_PAGES[page])}>
          {texts.start[page]}
        </LinkButton>
      ))}
      <LanguageButton />
    </div>
  );
}

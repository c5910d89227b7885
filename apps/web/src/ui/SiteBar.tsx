import type { ReactElement, ReactNode } from "react";
import { LanguageButton } from "./LanguageButton";
import styles from "./SiteBar.module.css";

/** The quiet row of links at the top of a page. It ends with the language. */
export function SiteBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className={styles.bar} data-part="site-bar">
      {children}
      <LanguageButton />
    </div>
  );
}

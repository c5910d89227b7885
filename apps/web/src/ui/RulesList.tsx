import { describeRules, type Rules } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import styles from "./RulesList.module.css";

export function RulesList({
  rules,
  deck,
}: {
  rules: Rules;
  deck?: number | undefined;
}): ReactElement {
  const { language } = useTexts();
  return (
    <ul className={styles.rules} data-part="rules">
      {describeRules(rules, { language, deck }).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

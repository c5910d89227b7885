import { describeRules, type Rules } from "@guerra/core";
import { ranksOf } from "@guerra/core/frontend";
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
  const ranks = ranksOf(rules.ace, deck);
  return (
    <ul className={styles.rules} data-part="rules">
      {describeRules(rules, { language, deck }).map((rule) => {
        // The sentence that lists the ranks shows them as small cards.
        const [words, afterRanks] = rule.split(ranks.join(" "));
        return (
          <li key={rule}>
            {words}
            {afterRanks !== undefined && (
              <span className={styles.ranks} translate="no">
                {ranks.map((rank) => (
                  <b key={rank}>{rank} </b>
                ))}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

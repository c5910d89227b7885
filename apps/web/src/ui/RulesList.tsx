import { describeRules, type Setup, type SetupOptions } from "@guerra/core";
import { ranksOf } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import styles from "./RulesList.module.css";

type RulesListProps = Pick<Setup, "rules"> & Pick<SetupOptions, "deck" | "ranks">;

export function RulesList({ rules, deck, ranks: kept }: RulesListProps): ReactElement {
  const { language } = useTexts();
  const ranks = ranksOf(rules.ace, deck, kept);
  return (
    <ul className={styles.rules} data-part="rules">
      {describeRules(rules, { language, deck, ranks: kept }).map((rule) => {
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

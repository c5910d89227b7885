import { describeRules, type Rules } from "@guerra/core";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";

export function RulesList({ rules }: { rules: Rules }): ReactElement {
  return (
    <ul className="rules">
      {describeRules(rules, useTexts()).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

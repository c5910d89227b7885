import { describeRules, type Rules } from "@guerra/core";
import type { ReactElement } from "react";
import { useWords } from "./InLanguage";

export function RulesList({ rules }: { rules: Rules }): ReactElement {
  return (
    <ul className="rules">
      {describeRules(rules, useWords()).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

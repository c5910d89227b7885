import type { Rules } from "@guerra/core";
import { describeChanges, presetMenu, ruleMenus } from "@guerra/core/frontend";
import type { ReactElement, ReactNode } from "react";
import { useTexts } from "../i18n/texts";
import { Choices, Select } from "./fields";
import shared from "./shared.module.css";

interface RuleFieldsProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function PresetChoices({ rules, onChange }: RuleFieldsProps): ReactElement {
  return <Choices menu={presetMenu(rules, useTexts().language)} onChange={onChange} />;
}

/**
 * The individual rules, collapsed so that newcomers can skip them. The summary lists any changes.
 */
export function MoreRules({
  rules,
  onChange,
  children,
}: RuleFieldsProps & { children?: ReactNode }): ReactElement {
  const texts = useTexts();
  const changes = describeChanges({ ...rules, maxBattles: null }, texts.language);
  return (
    <details>
      <summary>
        {texts.start.moreRules} {changes.length > 0 && <small>({changes.join(" · ")})</small>}
      </summary>
      <div className={shared.pairs}>
        {ruleMenus(rules, texts.language).map((menu) => (
          <Select key={menu.label} menu={menu} onChange={onChange} />
        ))}
        {children}
      </div>
    </details>
  );
}

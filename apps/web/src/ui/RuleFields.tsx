import type { Rules } from "@guerra/core";
import { presetMenu, ruleMenus } from "@guerra/core/frontend";
import type { ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { Choices, Select } from "./fields";

interface RuleFieldsProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function PresetChoices({ rules, onChange }: RuleFieldsProps): ReactElement {
  return <Choices menu={presetMenu(rules, useTexts().language)} onChange={onChange} />;
}

/** The rules beyond the presets, folded away from a newcomer. */
export function MoreRules({ rules, onChange }: RuleFieldsProps): ReactElement {
  const texts = useTexts();
  return (
    <details>
      <summary>{texts.start.moreRules}</summary>
      <div className="pairs">
        {ruleMenus(rules, texts.language).map((menu) => (
          <Select key={menu.label} menu={menu} onChange={onChange} />
        ))}
      </div>
    </details>
  );
}

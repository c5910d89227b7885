import { RULE_CHOICES, type Rules, resolveRules, shortenRules } from "@guerra/core";
import type { ReactElement } from "react";
import { Choices, Select } from "./fields";
import { useWords } from "./InLanguage";

interface RuleFieldsProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function PresetChoices({ rules, onChange }: RuleFieldsProps): ReactElement {
  const { labels } = useWords();
  return (
    <Choices
      label={labels.form.rules}
      value={shortenRules(rules).preset}
      options={RULE_CHOICES.preset.map((preset) => [preset, labels.presets[preset]] as const)}
      onChange={(preset) => onChange(resolveRules(preset))}
    />
  );
}

/** The rules beyond the presets, folded away from a newcomer. */
export function MoreRules({ rules, onChange }: RuleFieldsProps): ReactElement {
  const { words } = useWords();
  return (
    <details>
      <summary>{words.start.moreRules}</summary>
      <div className="pairs">
        {(["ace", "faceDown", "winnings", "pickup", "shortTie"] as const).map((key) => {
          const { label, values }: { label: string; values?: Record<string, string> } =
            words.rules[key];
          return (
            <Select
              key={key}
              label={label}
              value={rules[key]}
              options={RULE_CHOICES[key].map(
                (value) => [value, values?.[value] ?? String(value)] as const,
              )}
              onChange={(value) => onChange(resolveRules({ ...rules, [key]: value }))}
            />
          );
        })}
      </div>
    </details>
  );
}

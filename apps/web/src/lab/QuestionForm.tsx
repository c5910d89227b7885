import type { Rules } from "@guerra/core";
import { DECK_SIZES, LENGTH_CHOICES, QUICK_GAME, resolveRules } from "@guerra/core/frontend";
import type { FormEvent, ReactElement } from "react";
import { useTexts } from "../i18n/texts";
import { Button } from "../ui/Button";
import { Select, showFirstError, TextField } from "../ui/fields";
import { MoreRules, PresetChoices } from "../ui/RuleFields";
import shared from "../ui/shared.module.css";
import type { Draft, DraftReading } from "./draft";
import swatches from "./Swatch.module.css";
import { useLabTexts } from "./texts";

interface QuestionFormProps {
  draft: Draft;
  errors: DraftReading["errors"];
  onEdit: (changes: Partial<Draft>) => void;
  onSubmit: () => void;
}

export function QuestionForm({ draft, errors, onEdit, onSubmit }: QuestionFormProps): ReactElement {
  const texts = useTexts();
  const lab = useLabTexts();
  const { ruleSets } = draft;
  const isComparing = ruleSets.length > 1;
  // A link may set a limit that is not one of the usual choices.
  const limits = new Set([null, ...LENGTH_CHOICES.map(Number), draft.limit]);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    showFirstError(event.currentTarget);
    onSubmit();
  }

  return (
    <form className={`${shared.panel} ${shared.form}`} data-screen-only onSubmit={submit}>
      {ruleSets.map((rules, index) => {
        const onChange = (changed: Rules) => onEdit({ ruleSets: ruleSets.with(index, changed) });
        const title = lab.set(index + 1);
        return (
          <section key={index === 0 ? "first" : "second"} aria-label={title}>
            {isComparing && (
              <h2 className={`${swatches.paint} ${swatches.swatch}`} data-set={index}>
                {title}
              </h2>
            )}
            <PresetChoices rules={rules} onChange={onChange} />
            <MoreRules rules={rules} onChange={onChange} />
          </section>
        );
      })}
      <Button
        onClick={() =>
          onEdit({
            ruleSets: isComparing ? ruleSets.slice(0, 1) : [...ruleSets, resolveRules("classic")],
          })
        }
      >
        {isComparing ? lab.stopComparing : lab.compare}
      </Button>
      <div className={shared.pairs}>
        {(["games", "firstSeed"] as const).map((field) => (
          <TextField
            key={field}
            label={lab[field]}
            inputMode="numeric"
            value={draft[field]}
            error={errors[field]}
            onChange={(text) => onEdit({ [field]: text })}
          />
        ))}
        <Select
          menu={{
            label: lab.limit,
            choices: [...limits].map((value) => ({
              label: `${value ?? texts.form.toLastCard}`,
              isSelected: value === draft.limit,
              value,
            })),
          }}
          onChange={(limit) => onEdit({ limit })}
        />
        <Select
          menu={{
            label: lab.deck,
            choices: DECK_SIZES.toReversed().map((value) => ({
              label:
                texts.table.cards(value) +
                (value === QUICK_GAME.deck ? ` (${texts.form.quick})` : ""),
              isSelected: value === draft.deck,
              value,
            })),
          }}
          onChange={(deck) => onEdit({ deck })}
        />
      </div>
      <Button type="submit" isPrimary>
        {lab.run}
      </Button>
    </form>
  );
}

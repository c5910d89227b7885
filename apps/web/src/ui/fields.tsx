import { explain, type GuerraError } from "@guerra/core";
import type { Menu } from "@guerra/core/frontend";
import { type ComponentProps, type ReactElement, useId } from "react";
import { useTexts } from "../i18n/texts";

interface MenuProps<Value> {
  menu: Menu<Value>;
  onChange: (value: Value) => void;
}

/** Radio buttons that look like one segmented control. */
export function Choices<Value>({ menu, onChange }: MenuProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className="field">
      <legend>{menu.label}</legend>
      <div className="choices">
        {menu.choices.map(({ label, isSelected, value }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the label changes with the language, and would take the focus with it
          <label key={index}>
            <input type="radio" name={name} checked={isSelected} onChange={() => onChange(value)} />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>({ menu, onChange }: MenuProps<Value>): ReactElement {
  const id = useId();
  const { label, choices } = menu;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={choices.find(({ isSelected }) => isSelected)?.label}
        onChange={({ target }) => onChange(choices[target.selectedIndex]?.value as Value)}
      >
        {choices.map((choice) => (
          <option key={choice.label}>{choice.label}</option>
        ))}
      </select>
    </div>
  );
}

interface TextFieldProps extends Pick<ComponentProps<"input">, "placeholder" | "inputMode"> {
  label: string;
  value: string;
  error: GuerraError | undefined;
  onChange: (value: string) => void;
  isMultiline?: boolean;
}

export function TextField({
  label,
  error,
  onChange,
  isMultiline,
  ...rest
}: TextFieldProps): ReactElement {
  const id = useId();
  const { language } = useTexts();
  const Control = isMultiline ? "textarea" : "input";
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Control
        {...rest}
        id={id}
        dir="auto"
        autoComplete="off"
        spellCheck={false}
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-error`}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={({ key, currentTarget }) => key === "Escape" && currentTarget.blur()}
      />
      <p id={`${id}-error`} className="error" aria-live="polite">
        {error && explain(error, { language })}
      </p>
    </div>
  );
}

export function FileButton({
  label,
  onPick,
}: {
  label: string;
  onPick: (file: File) => void;
}): ReactElement {
  return (
    <label className="button file">
      {label}
      <input
        type="file"
        onChange={({ target }) => {
          if (target.files?.[0]) onPick(target.files[0]);
          // Picking the same file again, after fixing it, must count as a change.
          target.value = "";
        }}
      />
    </label>
  );
}

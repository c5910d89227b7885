import { explain, type GuerraError } from "@guerra/core";
import { type ComponentProps, type ReactElement, useId } from "react";
import { useWords } from "./InLanguage";

interface ChoicesProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
}

/** Radio buttons that look like one segmented control. */
export function Choices<Value>({
  label,
  value,
  options,
  onChange,
}: ChoicesProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="choices">
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>({
  label,
  value,
  options,
  onChange,
}: ChoicesProps<Value>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] as Value)}
      >
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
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
  const { language } = useWords();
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

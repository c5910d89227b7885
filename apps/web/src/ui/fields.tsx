import { explain, type GuerraError } from "@guerra/core";
import type { Menu, Switches } from "@guerra/core/frontend";
import { type ComponentProps, type ReactElement, useId } from "react";
import { flushSync } from "react-dom";
import { useTexts } from "../i18n/texts";
import { useApp, useAppState } from "../platform/app";
import styles from "./fields.module.css";

interface MenuProps<Value> {
  menu: Menu<Value>;
  onChange: (value: Value) => void;
}

/** Radio buttons that look like one segmented control. */
export function Choices<Value>({ menu, onChange }: MenuProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className={styles.field}>
      <legend>{menu.label}</legend>
      <div className={styles.choices}>
        {menu.choices.map(({ label, isSelected, value }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the label changes with the language, and a new key would drop the focus
          <label key={index} data-selected={isSelected || undefined}>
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
    <div className={styles.field} data-select>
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

interface TextFieldProps
  extends Pick<ComponentProps<"input">, "placeholder" | "inputMode" | "name"> {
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
    <div className={styles.field}>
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
        onKeyDown={({ key, nativeEvent, currentTarget }) =>
          key === "Escape" && !nativeEvent.isComposing && currentTarget.blur()
        }
      />
      <p id={`${id}-error`} className={styles.error} aria-live="polite">
        {error && explain(error, { language })}
      </p>
    </div>
  );
}

/**
 * Focuses a form's first invalid field and scrolls to its message. Returns whether it found one.
 */
export function showFirstError(form: HTMLFormElement | null): boolean {
  const wrong = form?.querySelector<HTMLElement>("[aria-invalid=true]");
  if (!wrong) return false;
  // The field may be inside the collapsed options or a closed `details`.
  flushSync(() => form?.querySelector<HTMLElement>("[aria-expanded=false]")?.click());
  wrong.closest("details")?.setAttribute("open", "");
  wrong.focus();
  document.getElementById(`${wrong.id}-error`)?.scrollIntoView({ block: "nearest" });
  return true;
}

interface SwitchProps {
  name: keyof Switches;
  label: string;
  /** A short explanation, shown under the label. */
  help: string;
}

/** A checkbox for one of the app model's on/off settings. */
export function Switch({ name, label, help }: SwitchProps): ReactElement {
  const app = useApp();
  const isOn = useAppState("switches")[name];
  return (
    <label className={styles.switch}>
      <span>
        {label} <small>{help}</small>
      </span>
      <input type="checkbox" checked={isOn} onChange={() => app.setSwitch(name, !isOn)} />
    </label>
  );
}

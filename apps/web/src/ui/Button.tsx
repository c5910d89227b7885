import type { ComponentProps, ReactElement } from "react";
import styles from "./Button.module.css";
import { Icon } from "./Icon";

type Look = { isPrimary?: boolean; className?: string | undefined };

function buttonClasses({ isPrimary, className = "" }: Look): string {
  return `${styles.button} ${isPrimary ? styles.primary : ""} ${className}`;
}

export function Button({
  isPrimary,
  className,
  ...rest
}: ComponentProps<"button"> & Look): ReactElement {
  return <button type="button" {...rest} className={buttonClasses({ isPrimary, className })} />;
}

export function LinkButton({
  isPrimary,
  className,
  ...rest
}: ComponentProps<"a"> & Look): ReactElement {
  return <a {...rest} data-screen-only className={buttonClasses({ isPrimary, className })} />;
}

/** A small button: an icon, with its name beneath. */
export function ToolButton({
  icon,
  children,
  ...rest
}: ComponentProps<"button"> & { icon: ComponentProps<typeof Icon>["name"] }): ReactElement {
  return (
    <button type="button" {...rest} className={styles.tool}>
      <Icon name={icon} />
      {children && <span>{children}</span>}
    </button>
  );
}

/** A link that looks like a `ToolButton`. */
export function ToolLink({
  icon,
  children,
  ...rest
}: ComponentProps<"a"> & { icon: ComponentProps<typeof Icon>["name"] }): ReactElement {
  return (
    <a {...rest} className={styles.tool}>
      <Icon name={icon} />
      <span>{children}</span>
    </a>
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
    <label className={buttonClasses({ className: styles.file })}>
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

import {
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useLayoutEffect,
  useRef,
} from "react";
import { useTexts } from "../i18n/texts";
import { pauseUnlessRepeated, toPress, useApp } from "../platform/app";
import { Button } from "./Button";
import styles from "./Dialog.module.css";
import shared from "./shared.module.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** A question has no Close button: its answers close it. */
  isQuestion?: boolean;
  isWide?: boolean;
  /** Whether it is upside down, for the player at the far side of a phone. */
  isTurned?: boolean | undefined;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. The browser traps focus and gives it back. */
export function Dialog({
  title,
  onClose,
  isQuestion,
  isWide,
  isTurned,
  children,
}: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const app = useApp();
  const texts = useTexts();
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  /**
   * A double tap must not close a dialog that just opened, or press what is under one that closed.
   */
  function close(event: MouseEvent): void {
    if (pauseUnlessRepeated(app, toPress(event))) onClose();
  }

  const wentDownOutside = useRef(false);
  /** A press on the backdrop has the dialog as its target, and so does one on its padding. */
  function isOutside({ target, currentTarget, clientX: x, clientY: y }: MouseEvent): boolean {
    const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
    return target === currentTarget && (x < left || x > right || y < top || y > bottom);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it, through `onCancel`
    <dialog
      ref={dialog}
      className={`${shared.panel} ${styles.dialog}`}
      data-turned={isTurned || undefined}
      data-wide={isWide || undefined}
      role={isQuestion ? "alertdialog" : undefined}
      aria-labelledby={titleId}
      onPointerDown={(event) => {
        wentDownOutside.current = isOutside(event);
      }}
      onClick={(event) =>
        !isQuestion && wentDownOutside.current && isOutside(event) && close(event)
      }
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
    >
      <div className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        {!isQuestion && <Button onClick={close}>{texts.close}</Button>}
      </div>
      {children}
    </dialog>
  );
}

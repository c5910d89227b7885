const PRESSABLE = "[data-table] :is(button, [data-pile])";

/** The browser's own click comes within this time of the finger lifting, if it comes at all. */
const CLICK_DELAY_MS = 500;

/**
 * Makes every finger that goes down and comes up on a button of the table click it, so that buttons
 * need only `onClick`. Browsers send no click while a second finger is on the screen. Clicks from a
 * mouse, a keyboard or a screen reader pass through untouched.
 */
export function clickOnPresses(signal: AbortSignal): void {
  const fingers = new Map<number, Element>();
  let liftedAt = Number.NEGATIVE_INFINITY;

  function onDown(event: PointerEvent): void {
    liftedAt = Number.NEGATIVE_INFINITY;
    const button = event.pointerType !== "mouse" && (event.target as Element).closest(PRESSABLE);
    if (!button) return;
    fingers.set(event.pointerId, button);
    // Otherwise the mouse events that follow a tap would move the focus in a dialog that it opened.
    event.preventDefault();
  }

  function onUp({ type, pointerId, clientX, clientY, timeStamp }: PointerEvent): void {
    const button = fingers.get(pointerId);
    fingers.delete(pointerId);
    if (!button || type === "pointercancel") return;
    liftedAt = timeStamp;
    if (document.elementFromPoint(clientX, clientY)?.closest(PRESSABLE) !== button) return;
    // Two fingers on one button are one press, which the last of them completes.
    if ([...fingers.values()].includes(button)) return;
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  }

  function dropOwnClick(event: MouseEvent): void {
    if (!event.isTrusted || event.detail === 0 || event.timeStamp - liftedAt > CLICK_DELAY_MS)
      return;
    liftedAt = Number.NEGATIVE_INFINITY;
    event.preventDefault();
    event.stopPropagation();
  }

  const options = { capture: true, signal };
  addEventListener("pointerdown", onDown, options);
  addEventListener("pointerup", onUp, options);
  addEventListener("pointercancel", onUp, options);
  addEventListener("click", dropOwnClick, options);
}

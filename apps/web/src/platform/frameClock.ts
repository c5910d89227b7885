import type { Clock } from "@guerra/core";

const HALF_A_FRAME_MS = 8;
/** A hidden tab draws no frames, so stop waiting for one after this long. */
const LONGEST_FRAME_MS = 50;

/**
 * Like `setTimeout`, but runs the callback just after the nearest frame. The callback then has the
 * whole gap between two frames, so it does not delay the next one.
 */
export const frameClock: Clock = (callback, milliseconds) => {
  let frame = 0;
  let timer = setTimeout(() => {
    runIn(LONGEST_FRAME_MS);
    frame = requestAnimationFrame(() => runIn(0));
  }, milliseconds - HALF_A_FRAME_MS);

  function runIn(delay: number): void {
    cancel();
    timer = setTimeout(() => {
      cancel();
      callback();
    }, delay);
  }
  function cancel(): void {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  }
  return cancel;
};

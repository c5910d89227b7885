import type { Clock } from "@guerra/core";

const HALF_A_FRAME_MS = 8;
/** A hidden tab draws no frames, so the wait for one has an end. */
const LONGEST_FRAME_MS = 50;

/**
 * Like `setTimeout`, but it runs just after the nearest frame. The script then has the gap between
 * two frames to itself, and does not hold back the frame that draws what it did.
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

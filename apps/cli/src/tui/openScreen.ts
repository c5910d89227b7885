import type { Launch } from "../platform/launch.js";

export async function openScreen(launch: Launch, isAuto: boolean): Promise<void> {
  // ink reads these as it loads. Under CI it would draw only the last frame, even on a real
  // terminal, and its colour library does not know NO_COLOR.
  delete process.env.CI;
  delete process.env.CONTINUOUS_INTEGRATION;
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = "0";
  const { run } = await import("./run.js");
  if (isAuto) launch.app.perform("autoplay");
  run(launch);
}
